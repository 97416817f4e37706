"""The skeletons in the JSON metadata of a `.slp` file.

They are graphs in jsonpickle's notation, in which the first link of each type spells the type out (`py/reduce`) and
later links refer to it by its 1-based order of appearance (`py/id`).
"""

from typing import Any

from posessl.structures.skeleton import KeypointPair, Skeleton

# SLEAP's link types.
_BODY_LINK = 1
_SYMMETRY_LINK = 2


def decode_skeletons(metadata: dict[str, Any]) -> list[Skeleton]:
    """Decode all skeletons of a file's metadata."""
    node_names = [str(node["name"]) for node in metadata["nodes"]]
    return [_decode_graph(entry.get("nx_graph", entry), node_names) for entry in metadata["skeletons"]]


def _decode_graph(graph: dict[str, Any], node_names: list[str]) -> Skeleton:
    defined_types: list[int] = []
    links_by_type: dict[int, list[KeypointPair]] = {_BODY_LINK: [], _SYMMETRY_LINK: []}
    for link in graph["links"]:
        if "py/reduce" in link["type"]:
            defined_types.append(link["type"]["py/reduce"][1]["py/tuple"][0])
        reference = link["type"].get("py/id", len(defined_types))
        link_type = defined_types[reference - 1] if reference <= len(defined_types) else reference
        links_by_type[link_type].append((node_names[link["source"]], node_names[link["target"]]))
    # A symmetry is stored in both directions. Iterating in reverse keeps the direction that comes first.
    pairs = {frozenset(pair): pair for pair in reversed(links_by_type[_SYMMETRY_LINK])}
    return Skeleton(
        keypoints=tuple(node_names[node["id"]] for node in graph["nodes"]),
        edges=tuple(links_by_type[_BODY_LINK]),
        pairs=tuple(reversed(pairs.values())) or None,
    )


def encode_metadata(skeleton: Skeleton) -> dict[str, Any]:
    """Build the metadata of a file with one skeleton."""
    graph = {
        "directed": True,
        "graph": {"name": "Skeleton", "num_edges_inserted": len(skeleton.edges)},
        "links": _encode_links(skeleton),
        "multigraph": True,
        "nodes": [{"id": index} for index in range(len(skeleton.keypoints))],
    }
    return {
        "version": "2.0.0",
        "skeletons": [graph],
        "nodes": [{"name": name, "weight": 1.0} for name in skeleton.keypoints],
        "videos": [],
        "tracks": [],
        "suggestions": [],
        "negative_anchors": {},
        "provenance": {},
    }


def _encode_links(skeleton: Skeleton) -> list[dict[str, Any]]:
    typed_links = [(_BODY_LINK, edge) for edge in skeleton.edges]
    for left, right in skeleton.pairs or ():
        typed_links.append((_SYMMETRY_LINK, (left, right)))
        typed_links.append((_SYMMETRY_LINK, (right, left)))

    links = []
    defined_types: list[int] = []
    for link_index, (link_type, keypoint_pair) in enumerate(typed_links):
        encoded_type: dict[str, Any]
        if link_type in defined_types:
            encoded_type = {"py/id": defined_types.index(link_type) + 1}
        else:
            encoded_type = {"py/reduce": [{"py/type": "sleap.skeleton.EdgeType"}, {"py/tuple": [link_type]}]}
            defined_types.append(link_type)
        source, target = skeleton.get_indices(keypoint_pair)
        insertion_order = {"edge_insert_idx": link_index} if link_type == _BODY_LINK else {}
        links.append({**insertion_order, "key": 0, "source": source, "target": target, "type": encoded_type})
    return links
