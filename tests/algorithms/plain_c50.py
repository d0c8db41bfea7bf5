"""C5.0 written for clarity alone, as the oracle of the compiled one.

A case is (values, class, weight). A node is a dict.
"""

import itertools
import math

import numpy as np

from flowstudio.algorithms.trees.error_limit import Confidence, estimated_errors

EPSILON = 1e-9


def entropy(counts):
    total = sum(counts)
    return -sum(count / total * math.log2(count / total) for count in counts if count > EPSILON)


def weight_of(cases):
    return sum(weight for _, _, weight in cases)


class PlainC50:
    def __init__(self, data, minimum=2.0, factor=0.25):
        self.data, self.minimum, self.confidence = data, minimum, Confidence.of(factor)
        rows = zip(data.values.T.tolist(), data.labels.tolist(), data.weights.tolist(), strict=True)
        self.cases = [case for case in rows if case[2] > 0]
        self.blend = min(max((weight_of(self.cases) / data.classes - 500) / 500, 0), 1)

    def tree(self):
        return self.prune(self.grow(self.cases), self.cases)

    def counts(self, cases):
        counts = [0.0] * self.data.classes
        for _, label, weight in cases:
            counts[label] += weight
        return counts

    def grow(self, cases):
        counts = self.counts(cases)
        can_split = sum(counts) >= 2 * self.minimum - EPSILON and sum(c > 0 for c in counts) > 1
        node = {"test": self.best_test(cases) if can_split else None}
        if node["test"]:
            node["children"] = [self.grow(part) for part in self.deal(node["test"], cases)[0]]
        return node

    def best_test(self, cases):
        candidates = [self.candidate(field, cases) for field in range(self.data.fields)]
        candidates = [found for found in candidates if found and found["gain"] >= 1e-4]
        if not candidates:
            return None
        mean = sum(found["gain"] for found in candidates) / len(candidates)
        naming = 0.9 * math.log2(len(candidates)) / weight_of(cases)
        floor = (1 - self.blend) * mean + self.blend * naming
        best = {"ratio": 0, "branches": 0, "gain": 0, "test": None}
        for found in (found for found in candidates if found["gain"] >= 0.999 * floor):
            simpler = (found["branches"], -found["gain"]) < (
                best["branches"],
                -best["gain"] - 1e-10,
            )
            if found["ratio"] > (0.999 if simpler else 1.001) * best["ratio"]:
                best = found
        return best["test"]

    def candidate(self, field, cases):
        known = [case for case in cases if not math.isnan(case[0][field])]
        values = sorted({case[0][field] for case in known})
        total, known_weight, charge = weight_of(cases), weight_of(known), 0.0

        def gain(parts):
            after = sum(weight_of(part) * entropy(self.counts(part)) for part in parts)
            return (known_weight * entropy(self.counts(known)) - after) / total

        if self.data.categories[field]:
            parts = [[case for case in known if case[0][field] == value] for value in values]
            if sum(weight_of(part) >= self.minimum - EPSILON for part in parts) < 2:
                return None
            test = field, values, len(values) < self.data.categories[field]
        else:
            least = max(self.minimum, min(25, 0.1 * known_weight / self.data.classes))
            cuts = []
            for low, high in itertools.pairwise(values):
                sides = [[c for c in known if (c[0][field] > low) == right] for right in (0, 1)]
                if min(map(weight_of, sides)) >= least - EPSILON:
                    cuts.append((gain(sides), low, high, sides))
            if not cuts:
                return None
            most = max(cut[0] for cut in cuts)
            _, low, high, parts = next(cut for cut in cuts if cut[0] >= most - 1e-10)
            charge = math.log2(min(len(cuts), (values[-1] - values[0]) / (high - low))) / total
            every = (case[0][field] for case in self.cases)
            test = (
                field,
                max(value for value in every if value - low <= (high - low) * (0.5 + 1e-9)),
                None,
            )
        net = gain(parts) - charge
        sizes = [*map(weight_of, parts), total - known_weight]
        return {"gain": net, "ratio": net / entropy(sizes), "branches": len(parts), "test": test}

    def branch(self, test, values):
        field, cut, has_empty = test
        if math.isnan(values[field]):
            return None
        if has_empty is None:
            return int(values[field] > cut)
        return cut.index(values[field]) if values[field] in cut else len(cut)

    def deal(self, test, cases):
        parts = [[] for _ in range(2 if test[2] is None else len(test[1]) + test[2])]
        missing = []
        for case in cases:
            branch = self.branch(test, case[0])
            (missing if branch is None else parts[branch]).append(case)
        known = sum(map(weight_of, parts))
        shares = [weight_of(part) / known for part in parts]
        for part, share in zip(parts, shares, strict=True):
            part += [(values, label, weight * share) for values, label, weight in missing if share]
        return parts, shares

    def estimate(self, counts):
        return estimated_errors.py_func(sum(counts), sum(counts) - max(counts), self.confidence)

    def prune(self, node, cases):
        counts = self.counts(cases)
        leaf = {"test": None, "counts": counts, "estimate": self.estimate(counts)}
        if not node["test"] or not cases:
            return leaf
        parts, shares = self.deal(node["test"], cases)
        children = list(map(self.prune, node["children"], parts))
        as_tree = sum(child["estimate"] for child in children)
        pruned = {**leaf, **node, "children": children, "shares": shares, "estimate": as_tree}
        pruned["counts"] = counts
        splits = [
            b for b, child in enumerate(children) if child["test"] and shares[b] > 0.1 - 1e-10
        ]
        raised = math.inf
        if splits:
            largest = next(b for b in splits if shares[b] >= max(shares[s] for s in splits) - 1e-10)
            others = [case for b, part in enumerate(parts) if b != largest for case in part]
            raised = self.estimate_with(children[largest], others)
        if leaf["estimate"] <= min(as_tree, raised) + 0.1:
            return leaf
        return self.prune(children[largest], cases) if raised <= as_tree + 0.1 else pruned

    def estimate_with(self, node, extra):
        if not node["test"]:
            return self.estimate((np.array(node["counts"]) + self.counts(extra)).tolist())
        taken = [(self.branch(node["test"], case[0]), case) for case in extra]
        return sum(
            self.estimate_with(
                child,
                [
                    (v, k, w * share if b is None else w)
                    for b, (v, k, w) in taken
                    if b in (None, own)
                ],
            )
            for own, (child, share) in enumerate(zip(node["children"], node["shares"], strict=True))
        )


def flattened(node):
    """Breadth first: each node's field, threshold and counts."""
    nodes = [node]
    for current in nodes:
        nodes += current["children"] if current["test"] else []
    tests = [current["test"] or (-1, 0.0, None) for current in nodes]
    thresholds = [cut if has_empty is None else 0.0 for _, cut, has_empty in tests]
    return [test[0] for test in tests], thresholds, np.array([n["counts"] for n in nodes])
