/* Asks the kernel about processes. */
#include "usage.h"

#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "report.h"
#include "ttycade/core/file.h"

static const double MB_A_KIB = 1024 / 1e6;

/* The number after a label in one of a process's files. NAN if the process has ended. */
static double read_number(pid_t pid, const char *file, const char *label)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/%s", (int)pid, file);
    struct buffer text = {0};
    const char *found =
        file_read(path, 1 << 16, &text, &(struct error){0}) ? strstr(text.bytes, label) : NULL;
    double number = found ? strtod(found + strlen(label), NULL) : NAN;
    buffer_free(&text);
    return number;
}

static double peak_mb(pid_t pid)
{
    return read_number(pid, "status", "\nVmHWM:") * MB_A_KIB;
}

/* Of all its threads, even those that have ended. */
static double cpu_ms(UNUSED pid_t pid)
{
    struct timespec used = {0};
#ifdef __linux__
    clockid_t clock;
    assert_true(clock_getcpuclockid(pid, &clock) == 0 && clock_gettime(clock, &used) == 0);
#endif
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

struct usage usage_so_far(pid_t pid)
{
    if (isnan(peak_mb(pid)))
        fail_msg("the program is not running, or there is no /proc");
    return (struct usage){
        .cpu_ms = cpu_ms(pid),
        .peak_mb = peak_mb(pid),
        .wake_ups = read_number(pid, "status", "\nvoluntary_ctxt_switches:"),
    };
}

double usage_share_mb(pid_t pid)
{
    return read_number(pid, "smaps_rollup", "\nPss:") * MB_A_KIB;
}

double cpu_ms_now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static double ms_of(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

struct usage usage_of_command(const char *format, ...)
{
    struct buffer command = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&command, format, arguments);
    va_end(arguments);
    pid_t pid = fork();
    if (pid == 0) {
        execl("/bin/sh", "sh", "-c", command.bytes, (char *)NULL);
        _exit(127);
    }
    assert_true(pid > 0);

    /* The peak that wait4() reports would count our own memory, from before the exec. */
    int status = 0;
    struct rusage used = {0};
    double latest_peak_mb = NAN;
    double own_cpu_ms = 0;
    while (wait4(pid, &status, WNOHANG, &used) == 0) {
        double sample_mb = peak_mb(pid);
        latest_peak_mb = isnan(sample_mb) ? latest_peak_mb : sample_mb;
        own_cpu_ms = fmax(own_cpu_ms, cpu_ms(pid));
        poll(NULL, 0, 1);
    }
    if (status != 0)
        fail_msg("this failed: %s", command.bytes);
    buffer_free(&command);
    return (struct usage){ms_of(used.ru_utime) + ms_of(used.ru_stime), latest_peak_mb,
                          (double)used.ru_nvcsw, own_cpu_ms};
}

struct cost cost_of(struct pty *pty, int64_t warm_up_us, int64_t duration_us)
{
    pty_run_for(pty, warm_up_us);
    buffer_clear(&pty->output);
    struct usage before = usage_so_far(pty->pid);
    pty_run_for(pty, duration_us);
    struct usage after = usage_so_far(pty->pid);
    double seconds = (double)duration_us / SECOND;
    struct cost cost = {(double)pty->output.size / 1e3 / seconds,
                        (after.cpu_ms - before.cpu_ms) / seconds,
                        pty_count_sent(pty, "\033[?2026l") / seconds, after.peak_mb};
    pty_close(pty);
    return cost;
}

double ms_since(int64_t start_us)
{
    return (double)(clock_now_us() - start_us) / MILLISECOND;
}

void serve_for(struct pty **terminals, int count, int64_t span_us)
{
    int64_t end_us = clock_now_us() + span_us;
    do {
        poll(NULL, 0, 1);
        for (int i = 0; i < count; i++) {
            pty_serve(terminals[i]);
            buffer_clear(&terminals[i]->output);
        }
    } while (clock_now_us() < end_us);
}

void close_all(struct pty **terminals, int count)
{
    for (int i = 0; i < count; i++)
        pty_close(terminals[i]);
}

double first_frame_ms(struct pty_features features, const char *arguments, const char *shown)
{
    enum { STARTS = 9 };
    double samples[STARTS];
    for (int i = 0; i < STARTS; i++) {
        int64_t start_us = clock_now_us();
        struct pty *pty =
            pty_start((struct pty_options){.features = features}, "exec ttycade %s", arguments);
        pty_wait_for(pty, shown);
        samples[i] = ms_since(start_us);
        pty_tap(pty, "Ctrl+C");
        pty_wait_for_exit(pty);
        pty_close(pty);
    }
    return percentile(samples, STARTS, 50);
}
