// The light, the air and the film, which every surface shares. Colours are linear.

uniform vec3 toSun;
uniform sampler2D noiseMap;
uniform sampler2DShadow shadowMap;
uniform mat4 worldToShadow;
uniform float shadowTexelM;
// Red is how much sky the land leaves open, and green how much the props do.
uniform sampler2D skyViewMap;
uniform mat4 worldToMap;
// From 0 to 1: how far what is built disregards that map, which knows only of the topmost storey.
uniform float skyViewWaiver;
// Where the haze begins, and how far beyond that it hides most things.
uniform vec2 hazeM;

// The height of the sea, which is far down where there is none.
uniform float seaM;
// The backdrop's floor leaves this box of the map to what is built.
uniform vec4 builtBox;

const vec3 SUNLIGHT = vec3(1.26, 1.03, 0.72);
const vec3 SKYLIGHT = vec3(0.29, 0.37, 0.55);
const vec3 BOUNCED_LIGHT = vec3(0.38, 0.33, 0.28);
const vec3 HORIZON = vec3(0.62, 0.79, 0.90);
const vec3 SUNWARD_HORIZON = vec3(0.95, 0.88, 0.76);
const vec3 ZENITH = vec3(0.12, 0.34, 0.78);
const vec3 AIR = vec3(0.28, 0.54, 0.78);
const vec3 SHALLOWS = vec3(0.07, 0.60, 0.54);
const vec3 SHELF = vec3(0.016, 0.33, 0.44);

// Of whatever is cut through.
const vec3 CUT_COLOR = vec3(0.062, 0.054, 0.052);

bool isInBuiltBox(vec3 world) {
  return all(greaterThan(world.xz, builtBox.xy)) && all(lessThan(world.xz, builtBox.zw));
}

// Centred on 0. One feature is about a unit wide.
vec4 noiseAt(vec2 at) {
  return texture(noiseMap, at / 16.0) * 2.0 - 1.0;
}

vec2 onMap(vec3 world) {
  return (worldToMap * vec4(world, 1.0)).xy;
}

float sunShare(vec3 world, vec3 normal) {
  vec3 at = (worldToShadow * vec4(world + (normal * 1.8 + toSun) * shadowTexelM, 1.0)).xyz;
  float outward = 2.0 * max(abs(at.x - 0.5), abs(at.y - 0.5));
  if (outward > 1.0 || at.z > 1.0) return 1.0;
  vec2 texel = 1.0 / vec2(textureSize(shadowMap, 0));
  float share = 0.0;
  for (int tap = 0; tap < SHADOW_TAPS; tap++) {
    float angle = float(tap) * 2.39996;
    vec2 offset = vec2(cos(angle), sin(angle)) * sqrt((float(tap) + 0.5) * 0.33);
    share += textureLod(shadowMap, vec3(at.xy + offset * texel, at.z), 0.0);
  }
  return mix(share / float(SHADOW_TAPS), 1.0, smoothstep(0.85, 1.0, outward));
}

vec3 daylight(vec3 normal, float sun, float openSky) {
  float facing = pow(max(dot(normal, toSun) * 0.92 + 0.08, 0.0), 0.9);
  vec3 ambient = mix(BOUNCED_LIGHT, SKYLIGHT, normal.y * 0.5 + 0.5);
  return SUNLIGHT * facing * sun * mix(0.6, 1.0, openSky) + ambient * openSky;
}

vec3 horizonToward(vec3 direction) {
  return mix(HORIZON, SUNWARD_HORIZON, smoothstep(-0.1, 0.9, dot(direction, toSun)));
}

vec3 skyToward(vec3 direction) {
  return mix(horizonToward(direction), ZENITH, 1.0 - exp(-3.2 * max(direction.y, 0.0)));
}

// Colours below the knee are kept as they are, and brighter ones roll off toward white instead of clipping.
vec4 develop(vec3 color, float alpha) {
  const float KNEE = 0.62;
  vec3 over = max(color - KNEE, 0.0) / (1.0 - KNEE);
  return linearToOutputTexel(vec4(min(color, KNEE) + (1.0 - KNEE) * (1.0 - exp(-over)), alpha));
}

vec4 throughHaze(vec3 color, float alpha, vec3 world) {
  vec3 sight = world - cameraPosition;
  float distanceM = length(sight);
  float haze = 1.0 - exp(-max(distanceM - hazeM.x, 0.0) / hazeM.y);
  // Thin haze is blue, and only pales as it thickens.
  return develop(mix(color, mix(AIR, horizonToward(sight / distanceM), haze), haze), alpha);
}
