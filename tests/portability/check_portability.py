"""Builds driver.cpp for each host, runs it on folders of SPIR-V, and fails unless all outputs are the same bytes."""

import argparse
import collections
import hashlib
import os
import random
import shutil
import struct
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
FLAGS = ["-std=c++20", "-fno-exceptions", "-fno-rtti", "-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-Wno-restrict"]
FLAGS += ["-pedantic-errors"]
KEPT_DIFFERENCES = 40


@dataclass
class Host:
    compiler: list[str]
    launcher: tuple[str, ...] = ()
    program: str = "driver"


WASM_FLAGS = ["-sNODERAWFS", "-sALLOW_MEMORY_GROWTH", "-sSTACK_SIZE=1MB", "-sSUPPORT_LONGJMP=wasm"]
# As in Microsoft's standard library, iterators are then no pointers and a header brings few others.
WASM_FLAGS += [f"-D_LIBCPP_ABI_USE_WRAP_ITER_IN_STD_{each}" for each in ("ARRAY", "STRING_VIEW")]
WASM_FLAGS += ["-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"]
HOSTS = {
    "gcc": Host(["g++"]),
    "clang": Host(["clang++", "-Wno-unknown-warning-option"]),
    "windows": Host(["x86_64-w64-mingw32-g++-posix", "-static", "-Wa,-mbig-obj"], ("wine",), "driver.exe"),
    "aarch64": Host(["aarch64-linux-gnu-g++", "-static"], ("qemu-aarch64",)),
    "wasm": Host(["em++", "-Wno-unknown-warning-option", *WASM_FLAGS], ("node",), "driver.js"),
}


def build(name, level, work):
    """Returns the command that runs the driver, which is built again only when a source has changed."""
    host, folder = HOSTS[name], work / name
    for tool in (host.compiler[0], *host.launcher):
        if not shutil.which(tool):
            sys.exit(f"{name} needs {tool} on PATH")
    folder.mkdir(parents=True, exist_ok=True)
    # A cross compiler must see this header and no other of the system's.
    shutil.copy("/usr/include/xxhash.h", folder)
    includes = [f"-I{ROOT / 'include'}", f"-I{ROOT / 'generated'}", "-isystem", str(folder)]
    program = folder / host.program
    command = [*host.compiler, *FLAGS, f"-O{level}", *includes, str(HERE / "driver.cpp"), "-o", str(program)]
    sources = [HERE / "driver.cpp", *ROOT.glob("include/**/*.hpp"), *ROOT.glob("generated/**/*.hpp")]
    recipe = hashlib.sha256(b"".join([repr(command).encode(), *map(Path.read_bytes, sorted(sources))])).hexdigest()
    stamp = folder / "recipe"
    if not stamp.exists() or stamp.read_text() != recipe:
        print(f"building for {name}", file=sys.stderr)
        stamp.unlink(missing_ok=True)
        if subprocess.run(command).returncode:
            sys.exit(f"the driver does not build for {name}")
        stamp.write_text(recipe)
    return [*host.launcher, str(program)]


def pipelines_in(folders):
    """Each module alone, and each vertex shader with the fragment shader of its name."""
    modules = sorted(path for folder in folders for path in folder.rglob("*.spv"))
    pairs = [(each, each.with_name(each.name.replace(".vert.", ".frag."))) for each in modules if ".vert." in each.name]
    return [(each,) for each in modules] + [pair for pair in pairs if pair[1].exists()]


def write_bundle(path, pipelines):
    with path.open("wb") as bundle:
        for stages in pipelines:
            bundle.write(struct.pack("<I", len(stages)))
            for module in map(Path.read_bytes, stages):
                bundle.write(struct.pack("<I", len(module) // 4) + module[: len(module) // 4 * 4])


def run(name, command, work, *arguments):
    """Maps each (pipeline's index, job) to its outcome and hash."""
    wine = {"WINEPREFIX": str(work / "wine"), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="}
    done = subprocess.run([*command, *arguments], cwd=work, env=wine | os.environ, stdout=subprocess.PIPE, text=True)
    if done.returncode:
        sys.exit(f"the driver ended with {done.returncode} on {name}, after: {done.stdout[-200:]}")
    return {(int(index), job): rest for index, job, *rest in map(str.split, done.stdout.splitlines())}


def keep_differences(pipelines, commands, work):
    write_bundle(work / "differing.bundle", pipelines)
    for name, command in commands.items():
        (work / "differences" / name).mkdir(parents=True)
        run(name, command, work, "differing.bundle", f"differences/{name}")
    for index, stages in enumerate(pipelines):
        print(f"{work}/differences/*/{index}.*: {' + '.join(map(str, stages))}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER")
    parser.add_argument("--hosts", default=",".join(HOSTS), help="the first is the reference (default: %(default)s)")
    parser.add_argument("--level", default="1", help="the C++ compilers' -O (default: %(default)s)")
    parser.add_argument("--sample", type=int, metavar="N", help="take N pipelines, the same each time")
    parser.add_argument("--work", type=Path, default=ROOT / "build/portability")
    chosen = parser.parse_args()
    names, work, pipelines = chosen.hosts.split(","), chosen.work.resolve(), pipelines_in(chosen.folders)
    if len(set(names)) < 2 or not set(names) <= set(HOSTS):
        parser.error(f"--hosts takes two or more of {', '.join(HOSTS)}")
    if not pipelines:
        parser.error("the folders hold no .spv files")
    if chosen.sample:
        pipelines = sorted(random.Random(1).sample(pipelines, min(chosen.sample, len(pipelines))))

    commands = {name: build(name, chosen.level, work) for name in names}
    shutil.rmtree(work / "differences", ignore_errors=True)
    write_bundle(work / "all.bundle", pipelines)
    reference = run(names[0], commands[names[0]], work, "all.bundle")
    made = collections.Counter(job for (_, job), (outcome, _) in reference.items() if outcome == "made")
    print(f"{names[0]}: {len(pipelines)} modules and pairs, {len(reference)} jobs, of which these gave output:")
    print("  " + ", ".join(f"{job} {count}" for job, count in made.items()), flush=True)

    differing = collections.defaultdict(set)
    for name in names[1:]:
        outputs = run(name, commands[name], work, "all.bundle")
        keys = sorted(key for key in reference.keys() | outputs.keys() if reference.get(key) != outputs.get(key))
        counts = collections.Counter(job for _, job in keys)
        print(f"{name}: " + (f"differs in {dict(counts)}" if keys else "identical"), flush=True)
        for index, job in keys:
            differing[job].add(index)
    if differing:
        # The smallest modules of each job show a difference best.
        by_size = [sorted(each, key=lambda index: pipelines[index][0].stat().st_size) for each in differing.values()]
        kept = {index for each in by_size for index in each[: KEPT_DIFFERENCES // len(by_size)]}
        keep_differences([pipelines[index] for index in sorted(kept)], commands, work)
    return 1 if differing else 0


if __name__ == "__main__":
    sys.exit(main())
