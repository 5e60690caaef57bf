"""Writes every model. Most are glTF, which keeps pivots and shared vertices; angular, rigid ones are OBJ."""

import argparse
from pathlib import Path

from . import characters, formats, party, shore, things
from .avatar import avatar
from .hats import hats
from .snowman import snowman
from .way_out import way_out

AS_OBJ = ("token", "ice", "marker", "chair", "podium")
LIBRARY = "materials.mtl"


def files() -> dict[str, bytes]:
    models = {make.__name__: make() for make in (things.chest, things.token, things.ice, things.shield, things.marker,
                                                 shore.buggy, shore.crab, shore.chair, shore.podium,
                                                 party.snowball, party.bonfire, party.gift, party.ice_patch,
                                                 party.footprint, party.torch, party.hand, hats, way_out)}
    for make in (snowman, avatar, things.marble, things.beach_ball,
                 characters.stalker, characters.ambusher, characters.sleeper, characters.hunter):
        models |= {make.__name__: make(True), f"{make.__name__}_far": make(False)}
    rigid = {name: parts for name, parts in models.items() if name in AS_OBJ}
    return {
        **{f"{name}.glb": formats.glb(parts) for name, parts in models.items() if name not in rigid},
        **{f"{name}.obj": formats.obj(parts, LIBRARY) for name, parts in rigid.items()},
        LIBRARY: formats.mtl(formats.materials_of(parts[0] for parts in rigid.values())),
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.models", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parents[2] / "assets" / "models")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files().items():
        (folder / name).write_bytes(content)


if __name__ == "__main__":
    main()
