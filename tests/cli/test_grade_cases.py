"""`tppc grade`: the layouts of an exercise, and how each compares outputs."""

import json

# Prints 7, -3 and 2.500000 for the input 7.
PRINTS = "principal()\n  inteiro: n\n  leia(n)\n  escreva(n)\n  escreva(-3)\n  escreva(2.5)\nfim\n"


def grade(box, folder, *options):
    box.write("p.tpp", PRINTS)
    return box.tppc("grade", folder, "p.tpp", "--lang=en", "--format=json", *options)


def submission(box, folder, *options):
    return json.loads(grade(box, folder, *options).out)["submissions"][0]


def verdicts(box, folder, *options):
    return [case["verdict"] == "right" for case in submission(box, folder, *options)["cases"]]


def test_every_layout(box):
    for folder, names in {"a": ["a.in", "a.out"], "b": ["x.IN", "x.sol"], "c": ["casos/x.in", "casos/x.out"],
                          "d": ["input/x", "output/x"]}.items():
        box.write(f"{folder}/{names[0]}", "7")
        box.write(f"{folder}/{names[1]}", "7\n-3\n2.5\n")
        if folder != "a":
            box.write(f"{folder}/a.out", b"\x7fELF\0")
        assert verdicts(box, folder) == [True]


def test_expected_files(box):
    right = ["\ufeff7 \r\n-3\t\r\n2.500000", "7\r-3\r2.5\r\r", "7 -3 2,5", "7.0 -3 2.5002",
             "7\r\n-3\r\n2.5".encode("utf-16")]
    wrong = ["7 -3 2.501", "7 -3 2", "7 -3", "7 -3 2.5 0", "", "7 3 2.5", "0x7 -3 2.5", "7 -3 nan"]
    for number, text in enumerate(right + wrong):
        box.write(f"e/{number}.in", "\ufeff7\r\n")
        box.write(f"e/{number}.out", text)
    assert verdicts(box, "e") == [True] * len(right) + [False] * len(wrong)
    assert verdicts(box, "e", "--tolerance=0,01")[len(right)]


def test_vpl_comparisons(box):
    right = ["7 -3 2.5", "7.0\n-3\n2.5002", "* -3 2.5", '"7\n-3\n2.500000"', '"7\n-3\n2.500000\n"',
             '*"500000"', "/^7.-3/", "/^-3$/m", "/x|5/", "(3; 2, 500000)", "1\noutput = 7 -3 2.5"]
    wrong = ["7 -3 2.5003", "-3 2.5", "* 7 -3", '"7\n-3\n2.5"', '*"2.5"', "/^-3$/", "soma 2 500000",
             "7, 3", ""]
    cases = "".join(f"Case = c\nINPUT=7 \n Out put = {text}\n\n" for text in right + wrong)
    box.write("e/vpl_evaluate.cases", "\ufeff" + cases.replace("\n", "\r\n"))
    assert verdicts(box, "e") == [True] * len(right) + [False] * len(wrong)


def test_a_vpl_pattern_takes_one_pass_over_a_long_output(box):
    box.write("e/vpl_evaluate.cases", "output = /.*[0-9]+.*x/")
    box.write("p.tpp", "principal()\n  inteiro: i := 0\n  repita\n    i := i + 1\n    escreva(i)\n"
                       "  até i = 100000\nfim\n")
    assert "should match" in box.tppc("grade", "e", "p.tpp", "--lang=en").out


def test_vpl_scoring(box):
    def score(reduction, *options):
        box.write("e/vpl_evaluate.cases", f"case=a\ninput=7\noutput=0\n{reduction}\n"
                  + "case=\ninput=7\noutput=*2.5\n" * 2)
        return submission(box, "e", *options)["score"]

    assert score("") == 66.67
    assert score("grade reduction = 25%") == 75
    assert score("Grade Reduction = 2.5", "--max-grade=10") == 75
    assert score("grade reduction = 500") == 0


def test_mistakes_in_an_exercise(box):
    vpl = "vpl_evaluate.cases"
    mistakes = [
        ({"enunciado.md": ""}, "has no cases"),
        ({vpl: "# nada\n"}, "has no cases"),
        ({"1.in": ""}, "case `1` has no expected output"),
        ({"1.out": ""}, "has no input"),
        ({"1.in": "", "1.out": "", "1.sol": ""}, "keep only one"),
        ({"1.in": "", "1.out": "\0"}, "not a text file"),
        ({"1.in": "", "1.out": "", "input/1": ""}, "keep them in one place"),
        ({"casos/1.in": "", vpl: ""}, "keep them in one place"),
        ({vpl: "case=a\ninput=1\n"}, "case `a` has no `output =`"),
        ({vpl: "case=a\noutput=1\nExpected exit code = 3\n"},
         ":3: tppc does not honour `Expected exit code =`"),
        ({vpl: "output=1\ngrade reduction = muito"}, "not `muito`"),
        ({vpl: "output=/(/"}, "regular expression"),
        ({vpl: "output=/1/x"}, "regular expression"),
    ]
    for number, (files, said) in enumerate(mistakes):
        for name, text in files.items():
            box.write(f"{number}/{name}", text)
        result = grade(box, number)
        assert (result.status, result.out) == (2, "") and said in result.err
    assert "comes before the programs" in grade(box, "p.tpp").err
