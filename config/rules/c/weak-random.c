void generate_session_id(char *id) {
    // ruleid: c-weak-random
    for (int i = 0; i < 32; i++) id[i] = LETTERS[rand() % 62];
}

int roll(void) {
    // ok: c-weak-random
    return rand() % 6;
}
