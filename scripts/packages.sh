# shellcheck shell=sh disable=SC2086,SC2154 # lists are meant to be split, and dev sets $root
# What each command of ./dev needs, and installing it. Read by ./dev.

# A thing is looked for with has_KIND NAME, so one that was installed by hand counts too. Commas
# join several packages. A dash or a blank is none: the system has the thing already, or does
# without it. A `deb` is its own package.
PACKAGES='
#group   kind    name           apt-get        brew        pacman      dnf                apk
build    header  stdio.h        gcc,libc6-dev  -           gcc         gcc                gcc,musl-dev
build    program meson          meson          meson       meson       meson              meson
build    program ninja          ninja-build    ninja       ninja       ninja-build        samurai
build    program pkg-config     pkg-config     pkgconf     pkgconf     pkgconf-pkg-config pkgconf
build    library ncursesw:6.1   libncurses-dev ncurses     ncurses     ncurses-devel      ncurses-dev
build    library inih           libinih-dev    inih        libinih     inih-devel         inih-dev
build    library libcjson       libcjson-dev   cjson       cjson       cjson-devel        cjson-dev
build    library libpcre2-8     libpcre2-dev   pcre2       pcre2       pcre2-devel        pcre2-dev
build    library nettle         nettle-dev     nettle      nettle      nettle-devel       nettle-dev
build    library sqlite3        libsqlite3-dev sqlite      sqlite      sqlite-devel       sqlite-dev
features library libsixel       libsixel-dev   libsixel    libsixel    libsixel-devel     libsixel-dev
features library libpng         libpng-dev     libpng      libpng      libpng-devel       libpng-dev
features library cgif           libcgif-dev    cgif        libcgif     libcgif-devel      cgif-dev
features header  gif_lib.h      libgif-dev     giflib      giflib      giflib-devel       giflib-dev
features library expat          libexpat1-dev  expat       expat       expat-devel        expat-dev
tests    library cmocka         libcmocka-dev  cmocka      cmocka      libcmocka-devel    cmocka-dev
tests    library vterm          libvterm-dev   libvterm    libvterm    libvterm-devel     libvterm-dev
clang    program clang          clang          -           clang       clang              clang
format   program clang-format   clang-format
peers    program ssh            openssh-client -           openssh     openssh-clients    openssh-client
peers    program sshd           openssh-server -           openssh     openssh-server     openssh-server
peers    program ffmpeg         ffmpeg         ffmpeg      ffmpeg      ffmpeg-free        ffmpeg
peers    program tmux           tmux           tmux        tmux        tmux               tmux
tools    runtime address        gcc            -           -           libasan
tools    runtime undefined      gcc            -           -           libubsan
tools    program clang-tidy     clang-tidy
tools    program shellcheck     shellcheck     shellcheck  shellcheck  ShellCheck         shellcheck
tools    program mypy           mypy
tools    program mandoc         mandoc
tools    program tic            ncurses-bin    ncurses     ncurses     ncurses            ncurses
tools    entry   screen.linux   ncurses-term   ncurses     ncurses     ncurses-term       ncurses-terminfo
images   program identify       imagemagick    imagemagick imagemagick ImageMagick        imagemagick
tools    program screen         screen         screen      screen      screen             screen
tools    program zsh            zsh            zsh         zsh         zsh                zsh
tools    program fish           fish           fish        fish        fish               fish
tools    program asciinema      asciinema
tools    program dtach          dtach
x11      program Xvfb           xvfb
x11      program xterm          xterm
x11      program xdotool        xdotool
x11      deb     xfonts-base
bench    program cmatrix        cmatrix
fuzz     deb     libclang-rt-dev
pictures deb     python3-pil
pictures deb     fonts-dejavu-core
package  program dpkg-shlibdeps dpkg-dev
ports    program lintian        lintian
ports    program git            git
ports    program debootstrap    debootstrap
ports    program bwrap          bubblewrap
ports    deb     debian-archive-keyring
'

has_program() { command -v "$1" || [ -x "/usr/sbin/$1" ]; }
has_header() { echo "#include <$1>" | ${CC:-cc} -E -; }
has_entry() { infocmp "$1"; }
has_deb() { dpkg-query -W -f '${Status}' "$1" | grep 'ok installed'; }

has_library() {
    case $1 in
    *:*) pkg-config --atleast-version="${1#*:}" "${1%:*}" ;;
    *) pkg-config --exists "$1" ;;
    esac
}

has_runtime() {
    mkdir -p "$notes"
    echo 'int main(void) { return 0; }' | ${CC:-cc} -fsanitize="$1" -x c -o "$notes/program" -
}

# has KIND NAME
has() {
    "has_$1" "$2" >/dev/null 2>&1 </dev/null
}

# A manager may be a guest on another's system. The one in charge has installed itself.
find_manager() {
    if has deb apt; then
        echo apt-get
    elif pacman -Q pacman >/dev/null 2>&1; then
        echo pacman
    elif has program dnf && rpm -q rpm >/dev/null 2>&1; then
        echo dnf
    elif apk info -e apk-tools >/dev/null 2>&1; then
        echo apk
    elif has program brew; then
        echo brew
    fi
}

# missing GROUPS: prints the packages, one a line; with no manager, the things' own names.
missing() {
    echo "$PACKAGES" | while read -r group kind name apt brew pacman dnf apk; do
        case " $1 " in *" ${group:-#} "*) ;; *) continue ;; esac
        case $manager in
        apt-get) packages=${apt:-$name} ;;
        brew) packages=$brew ;;
        pacman) packages=$pacman ;;
        dnf) packages=$dnf ;;
        apk) packages=$apk ;;
        *) packages=${name%:*} ;;
        esac
        [ "${packages:--}" = - ] || has "$kind" "$name" || echo "$packages" | tr , '\n'
    done | awk '!seen[$0]++'
}

locate_libraries() {
    echo "$PACKAGES" | while read -r group kind name _; do
        [ "$kind" != library ] || pkg-config --libs "${name%:*}" 2>/dev/null || echo "no $name"
        [ "$kind" != header ] || has header "$name" || echo "no $name"
    done
}

install_packages() {
    case $manager in
    apt-get)
        $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
        ;;
    brew) brew install "$@" ;;
    pacman) $sudo pacman -S --needed --noconfirm "$@" ;;
    dnf) $sudo dnf install -y "$@" ;;
    apk) $sudo apk add "$@" ;;
    *) false ;;
    esac </dev/null >&2
}

announce() {
    sudo=
    if [ "$(id -u)" -ne 0 ] && [ "$manager" != brew ]; then
        sudo=sudo
        has program sudo || ! has program doas || sudo=doas
    fi
    if [ -n "$manager" ]; then
        echo "Installing with ${sudo:+$sudo }$manager: $*"
    else
        echo "There is no apt-get, brew, pacman, dnf or apk here to install: $*"
    fi >&2
    # If one source is down, the others may still have all that is wanted.
    [ "$manager" != apt-get ] || $sudo apt-get update -qq </dev/null >&2 || true
}

# need GROUPS [OPTIONAL_GROUPS]: an optional package that cannot be had is tried only once.
need() {
    required=$(missing "$1")
    optional=$(missing "${2-}" | while read -r package; do
        grep -qsxF "$package" "$notes/unavailable" || echo "$package"
    done)
    [ -n "$required$optional" ] || return 0
    announce $required $optional
    if [ -n "$required" ] && [ -n "$manager" ]; then
        install_packages $required || {
            echo "These are required, and could not be installed:" $required >&2
            exit 1
        }
    fi
    for package in $optional; do
        install_packages "$package" || true
    done
    for package in $(missing "${2-}" | grep -xF "$optional"); do
        mkdir -p "$notes"
        echo "$package" >>"$notes/unavailable"
        echo "Going on without $package. To try again, delete $notes/unavailable" >&2
    done
}

notes=$root/build-packages
manager=$(find_manager)

# Homebrew keeps these out of the usual paths, because macOS has old ones of its own.
if [ "$manager" = brew ]; then
    kegs=$(brew --prefix)/opt
    for keg in ncurses sqlite expat; do
        export PKG_CONFIG_PATH="$kegs/$keg/lib/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}"
    done
    PATH=$kegs/ncurses/bin:$PATH

    # giflib has no pkg-config file.
    export CPATH="$kegs/giflib/include${CPATH:+:$CPATH}"
    export LIBRARY_PATH="$kegs/giflib/lib${LIBRARY_PATH:+:$LIBRARY_PATH}"
fi
