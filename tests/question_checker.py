"""Checks a question maze from its JSON alone. It imports nothing from MazeDesk."""

import operator

_OPERATIONS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}


def worked_out(text):
    a, sign, b = text.split(" ")
    result = _OPERATIONS[sign](int(a), int(b))
    assert result == int(result) >= 0, text
    return str(int(result))


def signs_at(data):
    """For each box, the sign on the path to each box beside it."""
    signs = {box: {} for box in range(len(data["cells"]))}
    for a, b, sign in data["signs"]:
        assert b not in signs[a], "two signs on one path"
        signs[a][b] = signs[b][a] = sign
    return signs


def answer_rightly(data, box, answer_of=worked_out):
    """The boxes that someone who is never wrong goes through, until no sign has the answer."""
    signs, walk = signs_at(data), [box]
    while box != data["finish"]:
        answer = answer_of(data["questions"][str(box)]["text"])
        right = [to for to, sign in signs[box].items() if sign.casefold() == answer.casefold()]
        assert len(right) <= 1, f"box {box} has two right paths"
        if not right:
            break
        box = right[0]
        assert box not in walk, "the answers go round in a circle"
        walk.append(box)
    return walk


def wrong_turns(data):
    """Each (box on the route, box that a wrong answer there leads to)."""
    route, signs = data["solution"], signs_at(data)
    return [
        (box, to)
        for at, box in enumerate(route[:-1])
        for to in signs[box]
        if to not in route[max(at - 1, 0) : at + 2]
    ]


def check_questions(data, answer_of=worked_out):
    """There is one right route, and one mistake anywhere on it never reaches the finish."""
    signs, route = signs_at(data), data["solution"]
    assert sorted(map(sorted, data["passages"])) == sorted(sorted(s[:2]) for s in data["signs"])
    assert {int(box) for box in data["questions"]} == set(signs) - {data["finish"]}
    assert all(each["answer"] == answer_of(each["text"]) for each in data["questions"].values())
    assert answer_rightly(data, data["start"], answer_of) == route
    assert route[-1] == data["finish"] and list(signs[route[-1]]) == [route[-2]]
    turns = wrong_turns(data)
    assert {box for box, _ in turns} == set(route[:-1]), "a box leaves no choice"
    for _, to in turns:
        assert set(answer_rightly(data, to, answer_of)).isdisjoint(route)
    reached = [data["start"]]
    for box in reached:
        reached += [to for to in signs[box] if to not in reached]
    assert len(reached) == len(signs), "a box has no way in"
