"""tppc gen. What a program uses, and what it depends on, is told by the judge's parser and interpreter."""

import hashlib

from differential import reader, tree
from differential.judge import COMPARISONS, Interpreter, Rules, is_constant, judge
from differential.trial import ASSUMPTIONS, FEATURES

LOGIC = ("&&", "||", "!")
BROKEN_RULES = {"short-circuit": Rules(short_circuit=False), "zeros": Rules(zeros=False),
                "order": Rules(left_to_right=False)}


def gen(box, *options):
    result = box.tppc("gen", *options)
    assert (result.status, result.err) == (0, "")
    return result.out


def programs(box, count, *options):
    return (gen(box, f"--seed={seed}", *options) for seed in range(1, count + 1))


def nodes(root, kind):
    return [node for node in tree.walk(root) if isinstance(node, kind)]


def uses_logic(program):
    operations = nodes(program, (tree.Unary, tree.Binary))
    conditions = [node.condition for node in nodes(program, (tree.If, tree.Repeat))]
    comparisons = [node for node in operations if node.operator in COMPARISONS]
    return (any(node.operator in LOGIC for node in operations)
            or set(map(id, conditions)) != set(map(id, comparisons)))


def converts(program):
    interpreter = Interpreter(program, Rules())
    interpreter.run()
    return interpreter.conversions > 0


def features_of(text):
    program = reader.parse(text)
    variables, functions = nodes(program, tree.Variable), nodes(program, tree.Function)
    found = {
        "arrays": "[" in text,
        "matrices": "][" in text,
        "array-parameters": "[]" in text,
        "runtime-sizes": not all(is_constant(variable.sizes) for variable in variables),
        "floats": "flutuante" in text or not all(node.text.isdigit() for node in nodes(program, tree.Number)),
        "conversions": converts(program),
        "functions": len(functions) > 1,
        "recursion": any(call.name == f.name for f in functions for call in nodes(f, tree.Call)),
        "globals": any(variable.is_global for variable in variables),
        "loops": nodes(program, tree.Repeat),
        "conditionals": nodes(program, tree.If),
        "logic": uses_logic(program),
    }
    return {name for name in found if found[name]}


def forms_of_1_1(text):
    program = reader.parse(text)
    found = {
        "comment": "{*" in text,
        "initializer": nodes(program, tree.Initializer),
        "initial value": any(node.assignment for node in nodes(program, tree.Declaration)),
        "several targets": any(len(node.sides[0]) > 1 for node in nodes(program, tree.Assignment)),
        "several results": any(len(node.results) > 1 for node in nodes(program, tree.Function)),
    }
    return {name for name in found if found[name]}


def test_a_seed_gives_its_own_program_every_time(box):
    first = list(programs(box, 5))
    assert first == list(programs(box, 5))
    assert len(set(first)) == 5


def test_a_seed_gives_the_same_program_with_every_c_compiler(box):
    """The digest changes with the generator, and must then be the same under gcc and clang."""
    text = "".join(programs(box, 5, "--faults", "--assume=" + ",".join(ASSUMPTIONS)))
    digest = hashlib.sha256(text.encode()).hexdigest()[:16]
    assert digest == "3c7dc45274ac1b8c", digest


def test_every_feature_is_used(box):
    assert set().union(*map(features_of, programs(box, 5))) == set(FEATURES)


def test_without_removes_its_feature(box):
    for feature in FEATURES:
        for text in programs(box, 3, f"--without={feature}", "--assume=" + ",".join(ASSUMPTIONS)):
            assert feature not in features_of(text), feature


def test_without_anything_a_program_still_prints(box):
    for text in programs(box, 5, "--without=" + ",".join(FEATURES)):
        assert features_of(text) == set()
        assert judge(text).out


def test_only_1_1_has_the_forms_of_1_1(box):
    assert len(set().union(*map(forms_of_1_1, programs(box, 5)))) == 5
    for text in programs(box, 10, "--std=1.0", "--assume=" + ",".join(ASSUMPTIONS)):
        assert forms_of_1_1(text) == set()
        assert box.tppc("check", "--std=1.0", "--pedantic", "-", stdin=text).status == 0


def test_by_default_nothing_is_assumed(box):
    opposite = Rules(zeros=False, short_circuit=False, left_to_right=False)
    for text in programs(box, 20):
        behaviour = judge(text)
        assert behaviour.fault is None
        assert judge(text, opposite) == behaviour


def test_each_assumption_is_depended_on_when_asked(box):
    for name, rules in BROKEN_RULES.items():
        texts = programs(box, 100, f"--assume={name}")
        assert any(judge(text, rules) != judge(text) for text in texts), name


def test_one_assumption_brings_no_other(box):
    for name, rules in BROKEN_RULES.items():
        others = ",".join(other for other in ASSUMPTIONS if other != name)
        for text in programs(box, 6, f"--assume={others}"):
            assert judge(text, rules) == judge(text), name


def test_every_fault_that_needs_no_input_appears(box):
    missing = {f"ERR-RUN-{name}" for name in
               ("INDEX", "DIV-ZERO", "OVERFLOW", "CONVERSION", "ARRAY-SIZE", "NO-RETURN")}
    for text in programs(box, 300, "--faults", "--size=20"):
        missing -= set(judge(text).fault or ())
        if not missing:
            break
    assert not missing, missing


def test_size_scales_the_program(box):
    small, medium, large = (sum(text.count("\n") for text in programs(box, 3, f"--size={size}"))
                            for size in (10, 100, 1000))
    assert 3 * small < medium < 20 * small
    assert 5 * medium < large < 20 * medium


def test_sizes_at_the_limits_are_accepted(box):
    for size in 1, 50000:
        assert "principal()" in gen(box, f"--size={size}")


def test_bad_options_are_wrong_use(box):
    for option in ("--seed=-1", "--seed=x", "--seed=99999999999999999999", "--size=0", "--size=50001",
                   "--without=pointers", "--without=", "--assume=nothing", "--std=2.0", "p.tpp"):
        result = box.tppc("gen", option)
        assert (result.status, result.out) == (2, ""), option
        assert result.err.startswith("tppc: ")
