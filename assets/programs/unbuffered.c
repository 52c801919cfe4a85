/* Linked to every program, so that we can ask to see its reads and prints as they happen. */
#include <stdio.h>
#include <stdlib.h>

__attribute__((constructor)) static void unbuffer(void) {
    if (getenv("MAZEWALK_UNBUFFERED")) {
        setvbuf(stdin, NULL, _IONBF, 0);
        setvbuf(stdout, NULL, _IONBF, 0);
    }
}
