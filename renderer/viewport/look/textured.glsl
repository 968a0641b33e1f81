// The picture of an imported material. What it leaves clear is neither drawn nor casts a shadow.
#ifdef TEXTURED
uniform sampler2D artMap;
uniform float artCutoff;
varying vec2 vUv;

vec3 texel() {
  vec4 found = texture(artMap, vUv);
  if (found.a < artCutoff) discard;
  return found.rgb;
}
#else
vec3 texel() { return vec3(1.0); }
#endif
