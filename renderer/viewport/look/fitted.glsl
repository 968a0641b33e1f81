// A kit's piece, fitted to the corners of its cell. `bake` in shared/scene/fitted.ts does the same sums.
attribute vec3 shares0, shares1;
attribute vec3 corner0, corner1, corner2, corner3, corner4, corner5;
attribute float rise;
attribute vec4 land;

vec3 fittedFoot() {
  return mat3(corner0, corner1, corner2) * shares0 + mat3(corner3, corner4, corner5) * shares1;
}

vec3 fittedNormal(vec3 up) {
  vec3 right = normalize(2.0 * (corner0 + corner1) - corner2 - corner3 - corner4 - corner5);
  return normalize(mat3(right, up, cross(right, up)) * normal);
}
