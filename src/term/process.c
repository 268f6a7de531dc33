/* Reads /proc. */
#include "process.h"

#include <dirent.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "ttycade/core/random.h"
#include "ttycade/core/safe_text.h"
#include "ttycade/core/text.h"

static struct safe_text path_of(pid_t pid, const char *file)
{
    return safe_text("/proc/%d/%s", (int)pid, file);
}

/* The line is "PID (NAME) STATE PARENT GROUP SESSION TTY ...", and NAME may hold anything. */
bool process_read(pid_t pid, struct process *process)
{
    char line[128] = "";
    FILE *file = fopen(path_of(pid, "stat").text, "re");
    if (!file)
        return false;
    bool is_read = fgets(line, sizeof line, file);
    fclose(file);
    char *name = strchr(line, '(');
    char *rest = strrchr(line, ')');
    if (!is_read || !name || !rest || strlen(rest) < strlen(") S "))
        return false;
    *rest = '\0';
    rest += strlen(") S ");

    enum { PARENT, GROUP, SESSION, TTY, FIELD_COUNT };
    long fields[FIELD_COUNT];
    for (int i = 0; i < FIELD_COUNT; i++)
        fields[i] = strtol(rest, &rest, 10);
    *process = (struct process){pid, (pid_t)fields[PARENT], .tty = (dev_t)fields[TTY]};
    snprintf(process->name, sizeof process->name, "%s", name + 1);
    return true;
}

int process_find_on_terminals(const char *prefix, struct process *found, int capacity)
{
    DIR *folder = opendir("/proc");
    if (!folder)
        return 0;
    int count = 0;
    for (struct dirent *entry; count < capacity && (entry = readdir(folder));) {
        int pid;
        count += text_to_int(entry->d_name, 1, INT_MAX, &pid) && process_read(pid, &found[count]) &&
                 found[count].tty && strncasecmp(found[count].name, prefix, strlen(prefix)) == 0;
    }
    closedir(folder);
    return count;
}

bool process_variable(pid_t pid, const char *name, struct buffer *value)
{
    FILE *file = fopen(path_of(pid, "environ").text, "re");
    if (!file)
        return false;
    char *entry = NULL;
    bool is_found = false;
    for (size_t capacity = 0; !is_found && getdelim(&entry, &capacity, '\0', file) > 0;)
        is_found = text_starts_with(entry, name) && entry[strlen(name)] == '=';
    if (is_found)
        buffer_add_text(value, entry + strlen(name) + 1);
    free(entry);
    fclose(file);
    return is_found;
}

bool process_has_tty(pid_t pid, dev_t tty, time_t *read_at)
{
    DIR *folder = opendir(path_of(pid, "fd").text);
    if (!folder)
        return false;
    bool is_found = false;
    struct stat status;
    for (struct dirent *entry; !is_found && (entry = readdir(folder));)
        is_found = fstatat(dirfd(folder), entry->d_name, &status, 0) == 0 &&
                   S_ISCHR(status.st_mode) && status.st_rdev == tty;
    if (is_found)
        *read_at = status.st_atime;
    closedir(folder);
    return is_found;
}

uint64_t process_descriptors_hash(pid_t pid)
{
    DIR *folder = opendir(path_of(pid, "fd").text);
    if (!folder)
        return 0;
    uint64_t hash = HASH_START;
    struct stat status;
    for (struct dirent *entry; (entry = readdir(folder));)
        if (fstatat(dirfd(folder), entry->d_name, &status, 0) == 0 &&
            (S_ISSOCK(status.st_mode) || S_ISCHR(status.st_mode)))
            hash = hash_add(hash, (int64_t)status.st_ino);
    closedir(folder);
    return hash;
}
