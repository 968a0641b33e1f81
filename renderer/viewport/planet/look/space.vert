// From the globe's centre, in radii, across the screen.
out vec2 offset;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
  offset = corner / vec2(projectionMatrix[0][0], projectionMatrix[1][1]) - viewMatrix[3].xy;
  gl_Position = vec4(corner, 1.0, 1.0);
}
