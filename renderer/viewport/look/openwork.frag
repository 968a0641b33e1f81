// What a railing is filled with: upright bars, or clear glass where they have no pitch.

varying vec3 vWorld;
varying vec3 vNormal;
varying vec3 vColor;
flat varying vec2 vOpenwork;

// How much of the bars lies between 0 and a place, both counted in pitches.
float barsUpTo(float at, float share) {
  return floor(at) * share + min(fract(at), share);
}

void main() {
  vec3 face = normalize(vNormal);
  float pitchM = vOpenwork.x, share = vOpenwork.y;
  vec3 across = abs(face.x) > abs(face.z) ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0);
  float at = dot(vWorld, across) / max(pitchM, 0.01);
  // The mean over a pixel, so that far bars become a veil and do not shimmer.
  float pixel = 1.5 * fwidth(at) + 1e-3;
  float alpha = (barsUpTo(fract(at) + 0.5 * pixel, share) - barsUpTo(fract(at) - 0.5 * pixel, share)) / pixel;
  float offMiddle = clamp((fract(at + 0.5 - 0.5 * share) - 0.5) / share, -0.5, 0.5) * (1.0 - smoothstep(0.1, 0.4, pixel));
  vec3 normal = pitchM > 0.0 ? normalize(face + 2.0 * offMiddle * across) : face;
  vec3 color = vColor * daylight(normal, sunShare(vWorld, face), 1.0);
  gl_FragColor = throughHaze(color, pitchM > 0.0 ? mix(alpha, share, smoothstep(0.5, 1.0, pixel)) : share, vWorld);
}
