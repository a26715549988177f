import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.naive_bayes import BernoulliNB

import bda_tutor
from bda_tutor import verify
from bda_tutor.errors import InputError


def solve(*pairs):
    hypotheses = [{"prior": prior, "likelihood": likelihood} for prior, likelihood in pairs]
    return bda_tutor.solve({"kind": "bayes", "data": {"hypotheses": hypotheses}, "ask": ["total", "posterior"]})


@pytest.mark.parametrize(
    ("pairs", "expected"),
    [
        ([("2/3", "1/4"), ("1/3", 1)], ["1/2", "1/3", "2/3"]),  # the class given x_r = b, in the table of the notes
        ([(0.6, 0.5), (0.3, 0.6), (0.1, 0.9)], ["57/100", "10/19", "6/19", "3/19"]),
        ([(0.5, 0), (0.5, 0.2)], ["1/10", "0", "1"]),
        ([(1, 0), (0, 0.5)], ["0", "undefined", "undefined"]),
    ],
)
def test_exact_answers(pairs, expected):
    solution = solve(*pairs)
    assert [answer.text for answer in solution.answers.values()] == expected
    assert list(verify.solution_faults(solution)) == []
    assert ("has probability zero" in solution.render("md", "en")) == (expected[0] == "0")


def test_mistakes_and_follow_through():
    solution = bda_tutor.solve("bayes-rare-fraud")
    assert "swapped" in solution.check({"posterior.1": "0.9"}, "en")["posterior.1"].message
    assert solution.check({"total": "0.1", "posterior.1": "0.18"})["posterior.1"].verdict == "follow-through"


def test_variants_keep_the_story():
    for variant in range(20):
        fraud, honest = bda_tutor.solve("bayes-rare-fraud", variant=variant).data.hypotheses
        assert fraud.prior < 0.06
        assert honest.likelihood < 0.5 < fraud.likelihood


@pytest.mark.parametrize(
    ("pairs", "message"),
    [
        ([(1, 0.5)], "hypotheses is 1"),
        ([("1/31", 0.5)] * 31, "2 to 30"),
        ([(0.33, 0.5)] * 3, "sum to 0.99.*1/3"),
        ([(0.5, 1.5), (0.5, 0)], "1.5 is not a probability"),
    ],
)
def test_bad_data_are_refused(pairs, message):
    with pytest.raises(InputError, match=message):
        solve(*pairs)


@given(st.lists(st.tuples(st.integers(1, 9), st.integers(1, 9)), min_size=2, max_size=6))
def test_posteriors_agree_with_scikit_learn(counts):
    rows = [(event, n) for n in range(len(counts)) for event in (1, 0)]
    weights = [count for pair in counts for count in pair]
    model = BernoulliNB(alpha=1e-12).fit([row[:1] for row in rows], [row[1] for row in rows], weights)
    solution = solve(*((f"{hits + misses}/{sum(weights)}", f"{hits}/{hits + misses}") for hits, misses in counts))
    assert [answer.value for answer in solution.answers.values()][1:] == pytest.approx(model.predict_proba([[1]])[0])
