// Blurs the map of what is dry along one axis, a little into red and a lot into green. A blurred edge is rounded, and
// its value tells how far off it is. With LAST, that distance is what is written.

uniform sampler2D source;
uniform vec2 texelStep;
varying vec2 vAt;

const vec2 SPREAD_TEXELS = vec2(1.6, 4.6);
const int PAIRS = 5;

vec2 drynessAt(float texels) {
  vec2 read = textureLod(source, vAt + texels * texelStep, 0.0).rg;
#ifdef LAST
  return read * read;
#else
  return read.rr;
#endif
}

void main() {
  vec2 sum = drynessAt(0.0);
  vec2 weights = vec2(1.0);
  for (int pair = 0; pair < PAIRS; pair++) {
    // Each reading falls between two texels, and counts for both.
    float texels = 1.5 + 2.0 * float(pair);
    vec2 weight = 2.0 * exp(-0.5 * texels * texels / (SPREAD_TEXELS * SPREAD_TEXELS));
    sum += weight * (drynessAt(texels) + drynessAt(-texels));
    weights += 2.0 * weight;
  }
  vec2 dryness = clamp(sum / weights, 1e-4, 1.0 - 1e-4);
#ifdef LAST
  // The logistic curve is close to a blurred step, and can be undone.
  vec2 outM = SHORE_TEXEL_M * SPREAD_TEXELS * log(1.0 / dryness - 1.0) / 1.8;
  gl_FragColor = vec4((outM - SHORE_LEAST_M) / SHORE_SPAN_M, 0.0, 1.0);
#else
  // Roots keep the faint tail of the blur in a byte.
  gl_FragColor = vec4(sqrt(dryness), 0.0, 1.0);
#endif
}
