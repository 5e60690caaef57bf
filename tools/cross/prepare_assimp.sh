#!/bin/sh
# Writes the files from which assimp is compiled for Windows. $SOURCE is its source package.
# It gets only the common formats, and the steps that client/render/models/assimp_files.c asks for.
code=$SOURCE/code

sed /cmakedefine/d "$SOURCE/include/assimp/config.h.in" >config.h
sed 's/@[A-Z_]*@/0/g' "$SOURCE/revision.h.in" >revision.h

formats='3DS|COLLADA|FBX|GLTF|GLTF2|OBJ|PLY|STL'
# assimp does not compile without the last two.
steps='GENFACENORMALS|SORTBYPTYPE|TRIANGULATE|VALIDATEDS|ARMATUREPOPULATE|DROPFACENORMALS'
grep -oh 'ASSIMP_BUILD_NO_[A-Z0-9_]*' "$code"/Common/*Registry.cpp | sort -u |
    grep -Ev "NO_($formats|$steps)_[A-Z]*\$" | sed 's/.*/#define & 1/' >left_out.h

# Many sources are compiled as one, since most of the time would go on reading the same C++ headers again.
include() {
    printf '#include "%s"\n' "$@" | grep -v 'Export[A-Za-z]*.cpp'
}
for folder in 3DS Collada Obj Ply STL; do
    include "$code/AssetLib/$folder"/*.cpp >$folder.cpp
done
# Two of the FBX files use names that the others make ambiguous.
include "$code"/AssetLib/FBX/*.cpp | grep -Ev 'FBX(Importer|Parser)' >FBX.cpp
include "$code"/AssetLib/FBX/FBXImporter.cpp >FBXImporter.cpp
include "$code"/AssetLib/FBX/FBXParser.cpp >FBXParser.cpp
include "$code"/AssetLib/glTF/glTFCommon.cpp "$code"/AssetLib/glTF2/*.cpp >glTF2.cpp
for step in Armature ConvertToLH DropFaceNormals GenFaceNormals ProcessHelper SortByPType Triangulate Validate; do
    include "$code/PostProcessing/$step"*.cpp
done >steps.cpp
# The Default files bring in windows.h, whose macros would rename methods in the others.
include "$code"/Common/*.cpp "$code"/CApi/*.cpp "$code"/Material/*.cpp | grep -v /Common/Default >core.cpp
include "$code"/Common/Default*.cpp >system.cpp
