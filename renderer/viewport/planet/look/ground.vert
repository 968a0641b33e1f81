// There are no attributes: each triangle looks up its three tiles, so that a pixel can tell which tile it is in.
uniform highp sampler2D triangles;
uniform highp sampler2D sites;
uniform highp sampler2D slopes;
uniform highp sampler2D colors;
// The shore's triangles come after all the others. See groundRows.ts.
uniform highp sampler2D shore;
uniform int firstOfShore;
uniform float tileSize;

flat out mat3x4 tileColors;
// 0 for sea, 1 for land and 2 for cliff.
flat out int part;
out vec3 shares;
out vec4 spot;
out vec4 slope;
out float longitude;
// 0 on the coast, and 1 at the nearest tiles' middles and beyond.
out float fromCoast;

void main() {
  bool isShore = gl_VertexID >= firstOfShore;
  int shoreRow = 2 * max(0, gl_VertexID - firstOfShore);
  vec4 cut = isShore ? fetch(shore, shoreRow + 1) : vec4(0.0);
  vec4 triangle = fetch(triangles, gl_VertexID / 3);
  ivec3 tiles = ivec3(triangle.xyz);
  tileColors = mat3x4(fetch(colors, tiles.x), fetch(colors, tiles.y), fetch(colors, tiles.z));
  vec3 isDry = step(0.5, vec3(tileColors[0].a, tileColors[1].a, tileColors[2].a));
  if (isShore) {
    part = int(cut.z);
    shares = max(vec3(cut.xy, 1.0 - cut.x - cut.y), 0.0);
    spot = fetch(shore, shoreRow);
    vec3 own = (shares + 1e-5) * (part == 0 ? 1.0 - isDry : isDry);
    slope = mat3x4(fetch(slopes, tiles.x), fetch(slopes, tiles.y), fetch(slopes, tiles.z)) * own / dot(own, vec3(1.0));
  } else {
    int corner = gl_VertexID % 3;
    part = int(isDry.x);
    shares = vec3(equal(ivec3(corner), ivec3(0, 1, 2)));
    spot = fetch(sites, tiles[corner]);
    slope = fetch(slopes, tiles[corner]);
  }
  fromCoast = part == 2 ? step(-1e-4, spot.w) : step(0.999, max(shares.x, max(shares.y, shares.z)));
  longitude = isMap ? longitudeNear(spot.xyz, triangle.w) : 0.0;

  // On the map a pole is a line, to which the tiles around it are stretched.
  bool isAtPole = isMap && length(spot.xz) < tileSize;
  vec3 at = placed(isAtPole ? vec3(0.0, sign(spot.y), 0.0) : spot.xyz, spot.w, longitude);
  gl_Position = projectionMatrix * viewMatrix * vec4(at, 1.0);
}
