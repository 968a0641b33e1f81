// Three rows for each segment: its two ends with their lifts, and its colour with its width.
uniform highp sampler2D segments;
uniform float widthScale;
uniform vec2 halfViewPx;

out vec2 offsetPx;
flat out vec4 ink;
flat out vec2 sizePx;

const vec2 CORNERS[6] = vec2[](vec2(0, -1), vec2(1, -1), vec2(1, 1), vec2(0, -1), vec2(1, 1), vec2(0, 1));

vec2 onScreen(vec4 end, float longitude) {
  return (projectionMatrix * viewMatrix * vec4(placed(end.xyz, end.w, longitude), 1.0)).xy * halfViewPx;
}

void main() {
  int row = 3 * (gl_VertexID / 6);
  vec4 from = fetch(segments, row);
  vec4 to = fetch(segments, row + 1);
  vec4 pen = fetch(segments, row + 2);
  vec2 longitudes = isMap ? vec2(longitudeOf(from.xyz), longitudeOf(to.xyz)) : vec2(0.0);
  vec2 start = onScreen(from, longitudes.x);
  vec2 span = onScreen(to, longitudes.y) - start;
  vec2 along = normalize(span + vec2(1e-6, 0.0));

  float widthPx = pen.w * widthScale;
  float seen = isMap ? step(abs(longitudes.x - longitudes.y), 1.0) : smoothstep(0.02, 0.2, dot(from.xyz, towardEye));
  float reachPx = seen > 0.0 ? 0.5 * widthPx + 1.0 : 0.0;
  vec2 corner = CORNERS[gl_VertexID % 6];
  sizePx = vec2(length(span), 0.5 * max(widthPx, 1.0));
  offsetPx = vec2(mix(-reachPx, sizePx.x + reachPx, corner.x), corner.y * reachPx);
  ink = vec4(pen.rgb * mix(1.0, daylightAt(from.xyz), 0.6), seen * min(1.0, widthPx * widthPx));
  gl_Position = vec4((start + along * offsetPx.x + vec2(-along.y, along.x) * offsetPx.y) / halfViewPx, 0.0, 1.0);
}
