/* Counts who is in, and ends visits. */
#include "ttycade/arcade/visitors.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "ttycade/core/clock.h"
#include "ttycade/core/file.h"
#include "ttycade/core/folder.h"

#define SAVING_US (10 * SECOND)

enum { POLL_MS = 10 };

/* Each place is a lock on one byte of the file. */
bool visitors_take_place(const char *lock_path, int place_count, int *place)
{
    file_make_parents(lock_path, &(struct error){0});
    *place = open(lock_path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (*place < 0)
        return true;
    file_give_to_folders_owner(lock_path);
    bool are_taken = true;
    for (int byte = 0; are_taken && byte < place_count; byte++) {
        struct flock lock = {.l_type = F_WRLCK, .l_start = byte, .l_len = 1};
        if (fcntl(*place, F_SETLK, &lock) == 0)
            return true;
        are_taken = errno == EAGAIN || errno == EACCES;
    }
    close(*place);
    *place = -1;
    return !are_taken;
}

/* Its name is the id and the time, so that a key's visits are in order. It gets that name only when
 * it is open, because one that nobody has open was left by a killed process. */
void visit_pipe_open(struct visit_pipe *pipe, const char *folder, const char *id)
{
    struct buffer temporary = {0};
    struct buffer path = {0};
    buffer_format(&temporary, "%s/new.%ld", folder, (long)getpid());
    buffer_format(&path, "%s/%s.%020" PRId64 ".%ld", folder, id, clock_now_us(), (long)getpid());
    file_make_parents(path.bytes, &(struct error){0});
    mkfifo(temporary.bytes, 0600);
    *pipe = (struct visit_pipe){path.bytes, open(temporary.bytes, O_RDWR | O_NONBLOCK | O_CLOEXEC)};
    if (pipe->descriptor < 0 || rename(temporary.bytes, pipe->path) != 0)
        visit_pipe_close(pipe);
    buffer_free(&temporary);
}

enum dismissal visit_pipe_read(const struct visit_pipe *pipe)
{
    uint8_t reason;
    bool is_asked = pipe->path && read(pipe->descriptor, &reason, 1) == 1;
    return is_asked && reason <= DISMISSAL_REMOVED ? (enum dismissal)reason : DISMISSAL_NONE;
}

void visit_pipe_close(struct visit_pipe *pipe)
{
    if (!pipe->path)
        return;
    unlink(pipe->path);
    close(pipe->descriptor);
    free(pipe->path);
    *pipe = (struct visit_pipe){0};
}

/* False if the visit is over. Opening it to read too spares us a SIGPIPE if it ends just now. */
static bool reach_visit(const char *path, enum dismissal reason)
{
    int writer = open(path, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    if (writer < 0) {
        if (errno == ENXIO)
            unlink(path);
        return false;
    }
    int reader = reason ? open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC) : -1;
    bool is_reached =
        !reason || (reader >= 0 && write(writer, &(uint8_t){(uint8_t)reason}, 1) == 1);
    if (reader >= 0)
        close(reader);
    close(writer);
    return is_reached;
}

int visits_dismiss(const char *folder, const char *id, int spared, enum dismissal reason,
                   const struct visit_pipe *own)
{
    struct folder_list visits = folder_find(folder, "%s.*", id);
    size_t older = visits.count;
    while (older > 0 && spared > 0)
        spared -= reach_visit(visits.paths[--older], DISMISSAL_NONE);
    int count = 0;
    for (size_t i = 0; i < older; i++)
        count += reach_visit(visits.paths[i], reason);
    int64_t deadline_us = clock_now_us() + SAVING_US;
    for (size_t i = 0; i < older; i++) {
        bool is_own = own && own->path && strcmp(visits.paths[i], own->path) == 0;
        while (!is_own && reach_visit(visits.paths[i], DISMISSAL_NONE) &&
               clock_now_us() < deadline_us)
            poll(NULL, 0, POLL_MS);
    }
    folder_list_free(&visits);
    return count;
}
