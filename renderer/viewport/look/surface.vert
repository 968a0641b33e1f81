attribute vec3 color;
varying vec3 vWorld;
varying vec3 vNormal;
varying vec3 vColor;

#ifdef PROP
attribute float tinted;
attribute float glows;
attribute vec3 foot;
attribute vec2 turnAndScale;
attribute vec3 tint;
uniform vec3 eye;
// A prop shrinks to nothing by this distance, so that it does not pop when it is left out.
uniform float reachM;
varying float vHeightM;
varying float vTinted;
varying float vGlows;
#endif

#ifdef PIECE
varying float vHeightM;
varying float vTinted;
varying float vGlows;
#endif

#ifdef TEXTURED
varying vec2 vUv;
#endif
#ifdef WATER
attribute float depthM;
attribute vec2 flow;
varying float vDepthM;
varying vec2 vFlow;
#endif

#ifdef STRATA
attribute float strata;
varying float vStrata;
#endif

#ifdef BUILT
attribute float pattern;
flat varying int vPattern;
#endif

#ifdef OPENWORK
attribute float pitchM;
attribute float share;
flat varying vec2 vOpenwork;
#endif

#ifdef DECAL
attribute float alpha;
varying float vAlpha;
#endif

void main() {
  vWorld = (modelMatrix * vec4(position, 1.0)).xyz;
  vNormal = normal;
  vColor = color;
#ifdef TEXTURED
  vUv = uv;
#endif

#ifdef PROP
  float c = cos(turnAndScale.x), s = sin(turnAndScale.x);
  mat3 turn = mat3(c, 0.0, -s, 0.0, 1.0, 0.0, s, 0.0, c);
  float scale = turnAndScale.y * (1.0 - smoothstep(0.75, 1.0, distance(foot, eye) / reachM));
  vWorld = foot + turn * position * scale;
  vNormal = turn * normal;
  vColor *= mix(vec3(1.0), tint, tinted);
  vHeightM = position.y * scale;
  vTinted = tinted;
  vGlows = glows;
#endif

#ifdef PIECE
  vHeightM = position.y * rise;
  vWorld = fittedFoot() + vec3(0.0, vHeightM, 0.0);
  vNormal = fittedNormal(vec3(0.0, 1.0, 0.0));
  vTinted = 0.0;
  vGlows = 0.0;
#endif

#ifdef WATER
  vDepthM = depthM;
  vFlow = flow;
#endif

#ifdef STRATA
  vStrata = strata;
#endif
#ifdef BUILT
  vPattern = int(pattern + 0.5);
#endif
#ifdef OPENWORK
  vOpenwork = vec2(pitchM, share);
#endif
#ifdef DECAL
  vAlpha = alpha;
#endif

  gl_Position = projectionMatrix * (viewMatrix * vec4(vWorld, 1.0));
}
