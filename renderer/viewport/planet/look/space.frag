in vec2 offset;

const vec3 AIR = vec3(0.3, 0.56, 1.0);

void main() {
  float height = max(0.0, length(offset) - 1.0);
  float sunny = mix(0.35, 1.0, smoothstep(-1.0, 0.8, dot(normalize(offset), normalize(vec2(-0.8, 0.6)))));
  float glow = 0.75 * exp(-height / 0.022) + 0.2 * exp(-height / 0.13);
  gl_FragColor = vec4(NIGHT + (isMap ? 0.0 : glow * sunny) * AIR, 1.0);
}
