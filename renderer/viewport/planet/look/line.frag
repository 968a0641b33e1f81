in vec2 offsetPx;
flat in vec4 ink;
flat in vec2 sizePx;

void main() {
  float awayPx = length(offsetPx - vec2(clamp(offsetPx.x, 0.0, sizePx.x), 0.0));
  gl_FragColor = vec4(ink.rgb, ink.a * clamp(sizePx.y + 0.5 - awayPx, 0.0, 1.0));
}
