"""Mutation testing: the share of small faults in py/tripeaks that the tests find."""

import argparse
import os
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from random import Random, randrange

import libcst
from mutmut.mutation.mutators import mutation_operators

from tools.mutant_runs import Mutant, killers
from tools.report import heading, row

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "py/tripeaks"
# The tests of `build.py test --quick`.
NO_BROWSER = "--ignore=tests/browser", "--ignore=tests/building", "--ignore=tests/screens.py"
# It sees a changed message without running it.
READS_THE_SOURCE = (
    "tests/words/test_catalogues.py::test_the_catalogues_are_whole_and_say_what_they_are"
)


def nodes_that_run(node: libcst.CSTNode) -> Iterator[libcst.CSTNode]:
    """Types are left to mypy: annotations, `Literal[...]` and `if TYPE_CHECKING`."""
    head = node.test if isinstance(node, libcst.If) else getattr(node, "value", None)
    for_types = getattr(head, "value", "") in ("TYPE_CHECKING", "Literal")
    if not for_types and not isinstance(node, libcst.Annotation):
        yield node
        for child in node.children:
            yield from nodes_that_run(child)


def sample(files: list[Path], seed: int, count: int) -> Iterator[Mutant]:
    """mutmut's own runner would leave out module-level code and decorated functions."""
    modules = {file: libcst.parse_module(file.read_text("utf-8")) for file in files}
    every = [
        (file, node, changed)
        for file, module in modules.items()
        for node in nodes_that_run(module)
        for kind, _, operator in mutation_operators
        if isinstance(node, kind)
        for changed in operator(node)
    ]
    print(f"Seed {seed}: {min(count, len(every))} of {len(every):,} mutants", flush=True)
    for file, node, changed in Random(seed).sample(every, min(count, len(every))):
        mutated = modules[file].deep_replace(node, changed).code
        yield Mutant(file.relative_to(ROOT), modules[file].code, mutated)


def package_of(file: Path) -> str:
    return file.parts[2] if len(file.parts) > 3 else "top"


def main() -> None:
    parser = argparse.ArgumentParser(prog="mutants", description=__doc__)
    parser.add_argument("--seed", type=int, default=randrange(10**6), help="fresh if not given")
    parser.add_argument("--count", type=int, default=400)
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    parser.add_argument("--packages", nargs="+", help="such as coach; top is the loose modules")
    options = parser.parse_args()
    files = sorted(PACKAGE.rglob("*.py"))
    packages = {package_of(file.relative_to(ROOT)) for file in files}
    if not packages.issuperset(wanted := options.packages or packages):
        parser.error(f"the packages are {', '.join(sorted(packages))}")
    files = [file for file in files if package_of(file.relative_to(ROOT)) in wanted]
    mutants = sorted(sample(files, options.seed, options.count))

    found = defaultdict(list)
    for mutant, killer in killers(ROOT, mutants, options.workers, NO_BROWSER, [READS_THE_SOURCE]):
        found[package_of(mutant.file)].append(killer)
        if killer is None:
            print(mutant, flush=True)
    heading("package", "mutants", "killed", "of them by time-out", "share killed")
    for package, each in [*sorted(found.items()), ("all", [*chain(*found.values())])]:
        killed = [killer for killer in each if killer]
        hung = sum(killer.hung for killer in killed)
        row(package, len(each), len(killed), hung, f"{len(killed) / len(each):.1%}")


if __name__ == "__main__":
    main()
