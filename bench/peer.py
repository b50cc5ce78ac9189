"""Time NetworKit on a graph that doublets exported as CSV.

    peer.py pairs EDGES PAIRS   seconds for each query, and the sum of their steps
    peer.py diameter EDGES      seconds, and the diameter

Building the graph and looking up the words are not timed.
"""

import sys
import time
from pathlib import Path

import networkit as nk

RUNS = 3


def read_graph(path: str) -> tuple[nk.Graph, dict[str, int]]:
    """Return the graph, and the node of each word that has an edge."""
    lines = Path(path).read_text(encoding="utf-8").split()[1:]
    edges = [line.split(",") for line in lines]
    nodes = {word: i for i, word in enumerate(sorted({word for edge in edges for word in edge}))}
    graph = nk.Graph(len(nodes))
    for source, target in edges:
        graph.addEdge(nodes[source], nodes[target])
    return graph, nodes


def time_pairs(graph: nk.Graph, pairs: list[list[int]]) -> tuple[float, int]:
    """Find a path for each pair. A BidirectionalBFS that is used twice can hang."""
    steps = 0
    start = time.perf_counter()
    for source, target in pairs:
        search = nk.distance.BidirectionalBFS(graph, source, target)
        search.run()
        search.getPath()
        steps += int(search.getDistance())
    return (time.perf_counter() - start) / len(pairs), steps


def time_diameter(graph: nk.Graph) -> tuple[float, int]:
    """Find the exact diameter, on all cores."""
    start = time.perf_counter()
    diameter = nk.distance.Diameter(graph, algo=nk.distance.DiameterAlgo.EXACT)
    diameter.run()
    return time.perf_counter() - start, int(diameter.getDiameter()[0])


def main(task: str, edges: str, *rest: str) -> None:
    """Print the median of some runs."""
    graph, nodes = read_graph(edges)
    if task == "pairs":
        lines = Path(rest[0]).read_text(encoding="utf-8").splitlines()
        pairs = [[nodes[word] for word in line.split()] for line in lines]
        runs = [time_pairs(graph, pairs) for _ in range(RUNS)]
    else:
        runs = [time_diameter(graph) for _ in range(RUNS)]
    print(*sorted(runs)[RUNS // 2])


if __name__ == "__main__":
    main(*sys.argv[1:])
