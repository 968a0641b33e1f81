// The plain matter of the diagrams.

varying vec3 vWorld;
varying vec3 vNormal;
varying vec3 vColor;

void main() {
  vec3 normal = normalize(vNormal);
  gl_FragColor = throughHaze(vColor * daylight(normal, mix(sunShare(vWorld, normal), 1.0, 0.25), 0.9), 1.0, vWorld);
}
