// kind: booleans, matrices and initialised arrays in shared, private and function memory; a runtime array's length
// in: 0 1 0 0 0 0
// out: 0 1 1142 1234 4 4
#version 450
layout(local_size_x = 2) in;
layout(set = 0, binding = 0, std430) buffer Data { uint picks[2]; uint results[]; };

struct Item { bool odd; vec3 spare; mat2 m; };
shared Item items[2];
uint hundreds[2] = uint[](100u, 200u);

void main() {
  uint self = gl_LocalInvocationID.x, pick = picks[self];
  items[self] = Item(self == 1u, vec3(0.0), mat2(1.0, 2.0, 3.0, 4.0) + float(self) * 10.0);
  barrier();
  uvec2 table[2] = uvec2[](uvec2(10u, 20u), uvec2(30u, 40u));
  hundreds[pick] += 1000u;
  Item other = items[1u - self];
  results[self] = hundreds[pick] + table[pick][1u - pick] + uint(other.m[pick][pick]) + (other.odd ? 11u : 0u);
  results[2u + self] = uint(results.length());
}
