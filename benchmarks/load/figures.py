"""Printing what was measured, with a floor from the same run beside it."""

from collections import Counter


def show(what, figure, floor=""):
    print(f"  {what:<52}{figure:>24}   {floor}".rstrip(), flush=True)


def ms(seconds):
    return f"{seconds * 1000:,.0f} ms"


def wait(answers, *shares):
    """The waits at these quantiles."""
    waits = sorted(answer.seconds for answer in answers)
    return "; ".join(ms(waits[int(share * (len(waits) - 1))]) if waits else "-" for share in shares)


def taken(answers):
    return [answer for answer in answers if not answer.refusal]


def refused(answers):
    codes = Counter(answer.refusal for answer in answers if answer.refusal)
    return ", ".join(f"{count:,} {code}" for code, count in codes.items()) or "0"
