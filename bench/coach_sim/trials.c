/* Other ways to choose an ask, tried against memory players in Blood Draw. */
#include "tune.c"

enum { TUNED, LIKELIEST, EXACT, EXACT_KEEN, SEARCH };
enum { CANDIDATES = 3, SWAPS_TO_FORGET = 3000, SWAPS_A_SAMPLE = 60 };

typedef struct {
    int method, samples, search_from_pile, opponents;
} Trial;

/* A walk over all the deals that fit what a seat has seen, each equally likely in the long run. */
typedef struct {
    Table world;
    int count, position[CARDS], owner[CARDS];
} Walk;

static int fits_bounds(const Table *t, int seat, int set) {
    if (seat == PILE) return 1;
    const Bounds *b = t->bounds;
    int count = 0;
    EACH(n, b->drawn[seat]) {
        count += t->deck[b->position[seat][n]] == set;
        if (count < b->least[seat][n + 1][set] || count > b->most[seat][n + 1][set]) return 0;
    }
    return 1;
}

static void wander(Walk *walk, int swaps, uint64_t *random) {
    Table *t = &walk->world;
    EACH(swap, swaps) {
        int i = below(random, walk->count), j = below(random, walk->count);
        int p = walk->owner[i], q = walk->owner[j];
        signed char *first = &t->deck[walk->position[i]], *second = &t->deck[walk->position[j]];
        int a = *first, b = *second;
        if (a == b) continue;
        *first = b, *second = a;
        if (fits_bounds(t, p, a) && fits_bounds(t, p, b) && fits_bounds(t, q, a) &&
            fits_bounds(t, q, b)) {
            if (p != PILE) t->hand[p][a]--, t->hand[p][b]++;
            if (q != PILE) t->hand[q][b]--, t->hand[q][a]++;
        } else
            *first = a, *second = b;
    }
}

/* It starts from the true deal, so any trace of that left in the samples flatters the method. */
static void start_walk(Walk *walk, const Table *t, uint64_t *random) {
    walk->world = *t;
    walk->count = 0;
    EACH(i, t->pile) walk->position[walk->count] = i, walk->owner[walk->count++] = PILE;
    EACH(p, t->rules.players)
        if (p != t->turn)
            EACH(n, t->bounds->drawn[p])
                walk->position[walk->count] = t->bounds->position[p][n],
                walk->owner[walk->count++] = p;
    wander(walk, SWAPS_TO_FORGET, random);
}

static void count_samples(const Table *t, int samples, Odds *odds, uint64_t *random) {
    Walk walk;
    start_walk(&walk, t, random);
    memset(odds->share, 0, sizeof odds->share);
    memset(odds->chance, 0, sizeof odds->chance);
    EACH(sample, samples) {
        wander(&walk, SWAPS_A_SAMPLE, random);
        EACH(s, t->sets)
            if (t->hand[t->turn][s]) {
                int piled = odds->unplaced[s];
                float step = piled ? 1.0f / (piled * samples) : 0;
                EACH(p, t->rules.players)
                    if (p != t->turn) {
                        int extra = walk.world.hand[p][s] - t->known[p][s];
                        odds->chance[p][s] += (float)(walk.world.hand[p][s] > 0) / samples;
                        odds->share[p][s] += extra * step;
                        piled -= extra;
                    }
                odds->share[PILE][s] += piled * step;
            }
    }
}

/* Play the best few asks out to the end in sampled deals. The ranking breaks near ties. */
static Ask search(const Table *t, const Ranker *ranker, const Choice *c, float *score, int samples,
                  uint64_t *random) {
    Ask asks[CANDIDATES];
    float wins[CANDIDATES] = {sqrtf(samples) / 2};
    int count = 0, me = t->turn;
    float top = score[best_of(score, c->count)];
    for (int best; count < CANDIDATES && score[best = best_of(score, c->count)] > top - 100;) {
        asks[count++] = c->asks[best];
        score[best] = -1e9f;
    }
    if (count == 1 || top > 500) return asks[0];
    Walk walk;
    start_walk(&walk, t, random);
    EACH(sample, samples) {
        wander(&walk, 4 * SWAPS_A_SAMPLE, random);
        uint64_t luck = next_random(random);
        EACH(i, count) {
            Table world = walk.world;
            uint64_t same_luck = luck;
            world.bounds = NULL;
            play(&world, asks[i]);
            while (!world.over)
                play(&world, world.turn == me ? coach_choice(&world, ranker)
                                              : simple_choice(&world, 1, &same_luck));
            wins[i] += win_share(&world, me);
        }
    }
    return asks[best_of(wins, count)];
}

static Ask trial_choice(const Table *t, const Ranker *ranker, Trial trial, uint64_t *random) {
    Odds odds;
    Choice choice;
    float hidden[MAX_ASKS][HIDDEN], score[MAX_ASKS];
    estimate(t, &odds);
    if (trial.method == EXACT || trial.method == EXACT_KEEN)
        count_samples(t, trial.samples, &odds, random);
    describe(t, &odds, &choice);
    rank(ranker, &choice, hidden, score);
    if (trial.method == LIKELIEST)
        EACH(i, choice.count) score[i] = choice.ask[i][CHANCE] - choice.ask[i][KNOWN_MISS];
    if (trial.method == SEARCH && t->pile <= trial.search_from_pile)
        return search(t, ranker, &choice, score, trial.samples, random);
    return choice.asks[best_of(score, choice.count)];
}

/* Every method meets the same deals and seats, so `shares` can be compared game by game. */
void try_method(Rules rules, const Ranker *ranker, Trial trial, int games, uint64_t seed,
                float *shares) {
    static Bounds bounds;
    EACH(game, games) {
        Table table;
        uint64_t random = next_random(&seed), own = ~random;
        int me = game % rules.players;
        memset(&bounds, 0, sizeof bounds);
        memset(bounds.most, 4, sizeof bounds.most);
        bounds.assume_keen = trial.method != EXACT;
        shuffle_and_deal(&table, rules, &random, trial.method >= EXACT ? &bounds : NULL);
        while (!table.over)
            play(&table, table.turn == me ? trial_choice(&table, ranker, trial, &own)
                                          : simple_choice(&table, trial.opponents, &random));
        shares[game] = win_share(&table, me);
    }
}
