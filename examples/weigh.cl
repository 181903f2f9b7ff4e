typedef struct {
    float weight;
    int count;
} Sample;

static inline __attribute__((always_inline)) float weigh(Sample *sample, float factor) {
    float product = sample->weight * factor;
    return product * sample->count;
}

kernel void total(global float *out) {
    Sample sample = {2.5f, 3};
    int rounds = 4;
    out[0] = rounds * weigh(&sample, 2.0f);
}
