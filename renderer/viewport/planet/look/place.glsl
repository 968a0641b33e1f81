// Puts a place on the globe or on the map. PlanetCamera.ts does the same for the pointer and the labels.
uniform bool isMap;
uniform vec3 towardEye;
uniform vec3 towardSun;
// Seen from straight above, heights would not show, so they also shift this way: up the screen.
uniform vec3 lean;
uniform float seaScale;
uniform float pixelsPerRadius;

const float PI = 3.14159265;
const vec3 NIGHT = vec3(0.035, 0.05, 0.085);

vec4 fetch(highp sampler2D table, int index) {
  return texelFetch(table, ivec2(index & 2047, index >> 11), 0);
}

float longitudeOf(vec3 place) {
  return atan(place.x, place.z + 1e-12);
}

// The longitude is given, so that whatever crosses the map's edge can stay in one piece.
vec3 placed(vec3 place, float lift, float longitude) {
  if (lift < 0.0) lift *= seaScale;
  if (!isMap) return place * (1.0 + lift) + lean * lift * max(0.0, dot(place, towardEye));
  float latitude = asin(clamp(place.y, -1.0, 1.0));
  vec3 onMap = vec3(1.5 * longitude * sqrt(1.0 / 3.0 - latitude * latitude / (PI * PI)), latitude, lift);
  return onMap + lean * lift * min(1.0, 6.0 * length(place.xz));
}

float longitudeNear(vec3 place, float other) {
  float longitude = longitudeOf(place);
  return longitude + 2.0 * PI * round((other - longitude) / (2.0 * PI));
}

vec3 eastAt(vec3 place) {
  return normalize(vec3(place.z + 1e-9, 0.0, -place.x));
}

// Along the ground. A map is lit from the north-west.
vec3 sunwardAt(vec3 place) {
  vec3 east = eastAt(place);
  vec3 level = towardSun - towardEye * dot(towardSun, towardEye);
  return normalize(isMap ? cross(place, east) - east : level - place * dot(level, place));
}

// How bright the globe is as a whole. Its far limb is dim, and never too dark to read.
float daylightAt(vec3 place) {
  return isMap ? 1.0 : mix(0.5, 1.07, smoothstep(-0.4, 0.8, dot(place, towardSun)));
}
