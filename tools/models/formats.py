"""Writes models as binary glTF and as OBJ. Numbers are rounded, so every machine writes the same bytes."""

import json
import math
import struct
from collections.abc import Iterable

from .mesh import Material, Part, Vertex
from .vectors import Vector, add

Corner = tuple[Vector, Vector, Vector]  # Position, normal and colour.
Triangles = list[tuple[Vertex, ...]]

UNSIGNED_SHORT, FLOAT = 5123, 5126
VERTEX_BUFFER, INDEX_BUFFER = 34962, 34963


def rounded(vector: Vector) -> Vector:
    # The nudge keeps a value that lies exactly between two steps from depending on its last bit.
    x, y, z = (round(value + 1.234e-7, 4) + 0.0 for value in vector)
    return (x, y, z)


def indexed(triangles: Triangles) -> tuple[list[Corner], list[int]]:
    corners: dict[Corner, int] = {}
    indices = [corners.setdefault((rounded(v.position), rounded(v.normal), rounded(v.colour)), len(corners))
               for triangle in triangles for v in triangle]
    return list(corners), indices


def by_material(part: Part) -> dict[Material, Triangles]:
    groups: dict[Material, Triangles] = {}
    for triangle in part.mesh.triangles:
        groups.setdefault(triangle[0].material, []).append(triangle)
    return groups


def materials_of(parts: Iterable[Part]) -> list[Material]:
    return list(dict.fromkeys(material for part in parts for material in by_material(part)))


class Buffer:
    """The binary chunk of a glTF file, and the tables that describe it."""

    def __init__(self) -> None:
        self.data = b""
        self.views: list[dict[str, int]] = []
        self.accessors: list[dict[str, object]] = []

    def store(self, data: bytes, target: int, **accessor: object) -> int:
        self.accessors.append({"bufferView": len(self.views), **accessor})
        self.views.append({"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data), "target": target})
        self.data += data + bytes(-len(data) % 4)
        return len(self.accessors) - 1

    def store_vectors(self, vectors: list[Vector]) -> int:
        data = b"".join(struct.pack("<3f", *vector) for vector in vectors)
        axes = list(zip(*struct.iter_unpack("<3f", data)))
        return self.store(data, VERTEX_BUFFER, componentType=FLOAT, type="VEC3", count=len(vectors),
                          min=[min(axis) for axis in axes], max=[max(axis) for axis in axes])

    def store_primitive(self, triangles: Triangles, material: int) -> dict[str, object]:
        corners, indices = indexed(triangles)
        attributes = {name: self.store_vectors([corner[field] for corner in corners])
                      for field, name in enumerate(("POSITION", "NORMAL", "COLOR_0"))}
        order = self.store(struct.pack(f"<{len(indices)}H", *indices), INDEX_BUFFER,
                           componentType=UNSIGNED_SHORT, type="SCALAR", count=len(indices))
        return {"attributes": attributes, "indices": order, "material": material}


def glb(parts: list[Part]) -> bytes:
    buffer = Buffer()
    materials = materials_of(parts)
    meshes = [{"primitives": [buffer.store_primitive(triangles, materials.index(material))
                              for material, triangles in by_material(part).items()]} for part in parts]
    text = json.dumps({
        "asset": {"version": "2.0", "generator": "Snowmaze tools/models"},
        "scene": 0,
        "scenes": [{"nodes": list(range(len(parts)))}],
        "nodes": [{"name": part.name, "mesh": i, "translation": rounded(part.pivot)} for i, part in enumerate(parts)],
        "meshes": meshes,
        "materials": [{"name": m.name, "emissiveFactor": [m.glow] * 3,
                       "pbrMetallicRoughness": {"roughnessFactor": m.roughness, "metallicFactor": m.metallic}}
                      for m in materials],
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": len(buffer.data)}],
    }, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = b"".join(struct.pack("<I4s", len(data), kind) + data
                      for kind, data in ((b"JSON", text), (b"BIN", buffer.data)))
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def numbers(vector: Vector) -> str:
    return " ".join(f"{value:g}" for value in rounded(vector))


def obj(parts: list[Part], library: str) -> bytes:
    """Vertex colours follow the positions, in sRGB as modelling programs write them."""
    def srgb(value: float) -> float:
        return value * 12.92 if value <= 0.0031308 else 1.055 * math.pow(value, 1 / 2.4) - 0.055

    lines = [f"mtllib {library}"]
    first = 1
    for part in parts:
        lines.append(f"o {part.name}")
        for material, triangles in by_material(part).items():
            corners, indices = indexed(triangles)
            for position, normal, (red, green, blue) in corners:
                lines.append(f"v {numbers(add(position, part.pivot))} {numbers((srgb(red), srgb(green), srgb(blue)))}")
                lines.append(f"vn {numbers(normal)}")
            lines.append(f"usemtl {material.name}")
            for start in range(0, len(indices), 3):
                lines.append("f " + " ".join(f"{first + i}//{first + i}" for i in indices[start:start + 3]))
            first += len(corners)
    return "".join(line + "\n" for line in lines).encode()


def mtl(materials: list[Material]) -> bytes:
    return "\n".join(f"newmtl {m.name}\nKd 1 1 1\nKe {m.glow} {m.glow} {m.glow}\nPr {m.roughness}\nPm {m.metallic}\n"
                     for m in materials).encode()
