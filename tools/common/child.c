#define _POSIX_C_SOURCE 200809L
#include "common/child.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static void answer_and_exit(inquiry *inquire, const void *question, FILE *file)
{
    dup2(STDERR_FILENO, STDOUT_FILENO); /* a driver's chatter must not spoil the report */
    cJSON *answer = cJSON_CreateObject();
    inquire(answer, question);
    const char *text = cJSON_PrintUnformatted(answer);
    _exit(!text || fputs(text, file) < 0 || fflush(file) != 0);
}

/* A child that is stuck inside a driver may not even die, so it is not waited for. */
static bool ends_in_time(pid_t child, int seconds, int *status)
{
    for (double end = tool_seconds() + seconds; tool_seconds() < end;) {
        if (waitpid(child, status, WNOHANG) == child)
            return true;
        nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
    }
    kill(child, SIGKILL);
    return false;
}

static bool take_members(FILE *file, cJSON *answer)
{
    char *text = NULL;
    size_t capacity = 0;
    cJSON *found = fseek(file, 0, SEEK_SET) == 0 && getline(&text, &capacity, file) > 0
                       ? cJSON_Parse(text)
                       : NULL;
    free(text);
    if (!found)
        return false;
    for (const cJSON *member = found->child; member; member = member->next) {
        cJSON_DeleteItemFromObject(answer, member->string);
        cJSON_AddItemToObject(answer, member->string, cJSON_Duplicate(member, true));
    }
    cJSON_Delete(found);
    return true;
}

void ask_in_child(inquiry *inquire, const void *question, int seconds, cJSON *answer)
{
    signal(SIGCHLD, SIG_DFL); /* if it is ignored, no exit status arrives */
    fflush(NULL);
    FILE *file = tmpfile();
    pid_t child = file ? fork() : -1;
    if (child < 0)
        tool_fail("cannot start a child process: %s", strerror(errno));
    if (child == 0)
        answer_and_exit(inquire, question, file);

    char reason[128] = "";
    int status;
    if (!ends_in_time(child, seconds, &status))
        snprintf(reason, sizeof reason, "it hung: no answer within %d s", seconds);
    else if (WIFSIGNALED(status))
        snprintf(reason, sizeof reason, "it crashed: %s (signal %d)", strsignal(WTERMSIG(status)),
                 WTERMSIG(status));
    else if (!take_members(file, answer))
        snprintf(reason, sizeof reason, "it ended the process, with status %d",
                 WEXITSTATUS(status));
    if (*reason)
        cJSON_AddStringToObject(answer, "reason", reason);
    fclose(file);
}
