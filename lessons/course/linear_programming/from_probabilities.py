"""The working that finds the value and the opponent's mix from one player's given probabilities."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction

from lessons.course.dominance.working import deletion_steps
from lessons.document.blocks import Step, Text, Working, equations, listed, say, step, text
from lessons.document.maths import Sign, chain, join, maths, separated
from lessons.steps.conclusion import assignments, in_words, solved_step
from lessons.steps.scene import ROW
from solver import InputError
from solver.entries import exact
from solver.game import Vector
from solver.methods.programme_to_game import Given, Trial, trial

from .choices import ProgrammeChoices
from .opponents_mix import opponent_step
from .working import ProgrammeExplainer

_TITLE = "Complete the mix"


def as_a_paper_gives(setup: ProgrammeChoices) -> dict[int, Fraction]:
    """All but the last of the optimal probabilities, by strategy of the original game."""
    return dict(zip(setup.reduced.kept(setup.player)[:-1], setup.lp.mix, strict=False))


def explain_probabilities(setup: ProgrammeChoices, typed: Mapping[int, str]) -> Working:
    """`typed` maps the original game's strategies to probabilities. If it is empty, an optimum is used."""
    own = ProgrammeExplainer.of(setup)
    opening = (*deletion_steps(setup.reduced), *own.formulation())
    kept, known = setup.reduced.kept(setup.player), {}
    for place, strategy in enumerate(kept):
        try:
            if typed.get(strategy, "").strip():
                known[place] = exact(typed[strategy])
        except InputError as error:
            name = own.scene.name(setup.player, place)
            fault = say("The probability of {name}: {error}", name=name, error=str(error))
            return Working((*opening, step(_TITLE, fault)), (fault,))
    known = known or {kept.index(k): p for k, p in as_a_paper_gives(setup).items()}
    given = Given(own.scene.game, setup.player, known)
    if given.flawed:
        fault = _flaw(own, given) + _rounding(own, given)
        return Working((*opening, step(_TITLE, fault)), (fault,))
    tried = trial(given.game, setup.solution, setup.player, given.completed())
    # The programme at this mix: its V is what the mix guarantees.
    at = replace(own, solution=tried.claim)
    steps = (*opening, _completing_step(own, given, tried.mix), _substituting_step(at))
    if not tried.optimal:
        verdict = _not_optimal(own, given, tried), _rounding(own, given)
        return Working((*steps, step("Is the mix optimal?", *verdict)), tuple(filter(None, verdict)))
    return Working((*steps, *_closing_steps(at)), setup.answer(tried.claim))


def _completing_step(own: ProgrammeExplainer, given: Given, mix: Vector) -> Step:
    missing = [own.symbols[k] for k in given.missing]
    found = assignments(missing, (mix[k] for k in given.missing)) if missing else Text()
    if not missing:
        rest = say("They add up to $1$, so they are a mix.")
    elif len(missing) == 1:
        taken = separated((1, *given.known.values()), Sign.MINUS)
        rest = say("The total must be $1$, so **{last}**.", last=chain(missing[0], taken, given.rest))
    elif not given.rest:
        rest = say("That makes a total of $1$ already, so {found}.", found=found)
    else:
        rest = say(
            "That leaves {rest} to share between {missing}, and the total alone does not say how. Solving "
            "the programme for them gives {found}.",
            rest=given.rest,
            missing=listed(missing),
            found=found,
        )
    stated = Text()
    if given.known:
        stated = say(
            "We are given {known}.",
            known=assignments((own.symbols[k] for k in given.known), given.known.values()),
        )
    return step(_TITLE, stated + rest, marks=own.scene.marks({own.player: mix}))


def _substituting_step(at: ProgrammeExplainer) -> Step:
    lp = at.lp
    relation = Sign.AT_MOST if lp.maximising else Sign.AT_LEAST
    lines = at.against_each(join(at.v, relation, payoff) for payoff in at.substituted())
    return step(
        "Put the probabilities into the constraints",
        equations(*lines),
        at.say(
            "The smallest of these is negative, so {v} would have to be negative too. That is not allowed."
            if lp.value < 0
            else "We want {v} to be as {best} as these allow, so take the {worst} of them: **{value}**.",
            best="large" if lp.maximising else "small",
            worst="smallest" if lp.maximising else "largest",
            value=maths("{} = {}", at.v, lp.value),
        ),
    )


def _closing_steps(at: ProgrammeExplainer) -> Iterator[Step]:
    yield at.unshift_step()
    found = opponent_step(at.scene, at.solution, at.player)
    printed = Text()
    if at.lp.payee is not ROW:
        printed = at.say("The value to {other} is therefore {value}.", value=at.solution.value)
    proof = at.say(
        "With this mix {other} stops {who} from doing any better, so the given mix really is optimal."
    )
    yield solved_step(found.title, at.scene, at.solution, printed, *found.blocks, proof)


def _flaw(own: ProgrammeExplainer, given: Given) -> Text:
    if given.out_of_range:
        k = given.out_of_range[0]
        why = say(
            "A probability lies between $0$ and $1$, but {name} has {p}.",
            name=own.scene.name(own.player, k),
            p=given.known[k],
        )
    else:
        why = say(
            "They add up to {total}, which is {side} than $1$.",
            total=chain(separated(given.known.values(), Sign.PLUS), given.total),
            side="more" if given.rest < 0 else "less",
        )
    return say("**These probabilities are not a mix.**") + why


def _not_optimal(own: ProgrammeExplainer, given: Given, tried: Trial) -> Text:
    opening = (
        "**No optimal mix has these probabilities.** Even with the rest shared out as well as possible, if"
        if len(given.missing) > 1 and given.rest
        else "**This mix is not optimal.** If"
    )
    return own.say(
        opening + " {other} plays {reply}, the expected pay-off to {who} in the original game is "
        "{guarantee}. But {who} can be sure of {value} on average, with this mix:",
        reply=own.scene.names(own.player.opponent, tried.replies, "or"),
        guarantee=tried.guarantee,
        value=tried.best.value_to(own.player),
    ) + in_words(own.scene, own.player, own.lp.mix)


def _rounding(own: ProgrammeExplainer, given: Given) -> Text:
    if not given.near(own.lp.mix):
        return Text()
    return text("The numbers given are close to") + say(
        "{exact}. If they were rounded, type those fractions.",
        exact=assignments((own.symbols[k] for k in given.known), (own.lp.mix[k] for k in given.known)),
    )
