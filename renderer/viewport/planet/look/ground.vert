// There are no attributes: each triangle looks up its three tiles, so that a pixel can tell which tile it is in.
uniform highp sampler2D triangles;
uniform highp sampler2D sites;
uniform highp sampler2D slopes;
uniform highp sampler2D colors;

flat out mat3x4 tileColors;
out vec3 shares;
out vec3 place;
out vec4 slope;
out float longitude;

void main() {
  vec4 triangle = fetch(triangles, gl_VertexID / 3);
  ivec3 tiles = ivec3(triangle.xyz);
  int corner = gl_VertexID % 3;
  vec4 site = fetch(sites, tiles[corner]);
  tileColors = mat3x4(fetch(colors, tiles.x), fetch(colors, tiles.y), fetch(colors, tiles.z));
  shares = vec3(equal(ivec3(corner), ivec3(0, 1, 2)));
  place = site.xyz;
  slope = fetch(slopes, tiles[corner]);
  longitude = isMap ? longitudeNear(place, triangle.w) : 0.0;
  gl_Position = projectionMatrix * viewMatrix * vec4(placed(place, site.w, longitude), 1.0);
}
