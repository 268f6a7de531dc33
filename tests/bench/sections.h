/* The benchmark's sections. Each runs as a test, in a scratch folder, and adds to the report. */
#pragma once

void bench_arcade(void **state);
void bench_balance(void **state);
void bench_full_screen(void **state);
void bench_terminals(void **state);
void bench_games(void **state);
void bench_responses(void **state);
void bench_rain(void **state);
void bench_loading(void **state);
void bench_solver(void **state);
void bench_blocks(void **state);
void bench_sixel(void **state);
void bench_kitty(void **state);
void bench_recorder(void **state);
void bench_steering(void **state);
void bench_links(void **state);
void bench_multiplexer(void **state);
void bench_replays(void **state);
void bench_store(void **state);
