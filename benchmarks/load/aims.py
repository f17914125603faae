"""The measurements. Each prints its figures, with a floor from the same run beside them."""

import asyncio
import time
from statistics import median

from benchmarks.load import floors
from benchmarks.load.crowd import Crowd, Dealer, gathered
from benchmarks.load.stage import LIMITS, bare, ours
from tests.support.rooms import table

WINDOW = 15
AT_ONCE = 500


def show(what, figure, floor=""):
    print(f"  {what:<52}{figure:>22}   {floor}".rstrip(), flush=True)


def ms(seconds):
    return f"{seconds * 1000:,.0f} ms"


def wait(answers, share):
    return ms(sorted(answer.seconds for answer in answers)[int(share * (len(answers) - 1))])


def refused(answers):
    return sum(answer.status != 200 for answer in answers)


def live(id, seconds):
    return table(id, "dealer", LIMITS, betting_seconds=seconds)


async def rounds(postgres, options):
    """Everyone at one table confirms three bets, sees the cards and is paid, a few times over."""
    players, bets, cards, payments, told, amiss = options.players, [], [], [], [], 0
    with ours(postgres, live("main", WINDOW) + live("side", 600), players + 10) as stage:
        async with (
            gathered(stage, stage.tokens[:players], ["main"]) as crowd,
            gathered(stage, stage.tokens[players:], ["side"]) as others,
        ):
            dealer, side_dealer = await Dealer.at(stage, "main"), await Dealer.at(stage, "side")
            beside = []
            for number in range(options.rounds):
                side = side_dealer.round["id"] if number else await side_dealer.open()
                await side_dealer.stay()
                round = await dealer.open()
                bets += await crowd.bet_within(round, WINDOW - 0.5)
                await dealer.wait_for_close()
                amiss += crowd.slips_amiss(round)
                while dealer.round["next"]:
                    cards.append(await _time_card(crowd, dealer))
                card = crowd.audience.message.decode()

                all_told = crowd.audience.expect(f'"round":"{round}","round_version"')
                started, paying = time.perf_counter(), asyncio.create_task(dealer.pay())
                paying.add_done_callback(lambda _, at=started: payments.append(_since(at)))
                betting = asyncio.create_task(_bet_beside(others, side, beside))
                told.append(await all_told - started)
                await paying
                betting.cancel()
                await asyncio.sleep(1)
            peak = stage.megabytes(peak=True)

    with bare(players) as stage:
        async with gathered(stage, stage.tokens, ["main"]) as crowd:
            bare_bets = await crowd.bet_within("round", WINDOW - 0.5)
            bare_cards = [await _time_broadcast(crowd, card) for _ in range(7)]
            bare_peak = stage.megabytes(peak=True)

    show(f"{len(bets):,} bets in {options.rounds} windows: refused", f"{refused(bets)}")
    show("slips that differ from their answers", f"{amiss}")
    for name, share in ("median", 0.5), ("p99", 0.99), ("slowest", 1):
        show(f"answer, {name}", wait(bets, share), f"bare uvicorn {wait(bare_bets, share)}")
    floor = f"bare uvicorn {ms(median(bare_cards))}, ratio {median(cards) / median(bare_cards):.2f}"
    show(f"a card reaching everyone, median of {len(cards)}", ms(median(cards)), floor)
    floor = f"bare database {ms(floors.seconds_to_book(postgres, 3 * players))}"
    show(f"settling {3 * players:,} bets, slowest", ms(max(payments)), floor)
    show("until everyone has their new balance, slowest", ms(max(told)))
    show(f"{len(beside)} bets at another table meanwhile: refused", f"{refused(beside)}")
    show("their slowest answer", wait(beside, 1))
    show("memory at its peak", f"{peak:.0f} MB", f"bare uvicorn {bare_peak:.0f} MB")


def _since(started):
    return time.perf_counter() - started


async def _time_card(crowd, dealer):
    await asyncio.sleep(1)
    all_heard = crowd.audience.expect(f'"revision":{dealer.round["revision"] + 1},"version"')
    started = time.perf_counter()
    await dealer.turn_card()
    return await all_heard - started


async def _time_broadcast(crowd, message):
    await asyncio.sleep(1)
    all_heard, started = crowd.audience.expect('"version"'), time.perf_counter()
    await crowd.players[0].http.request("POST", "cards", message)
    return await all_heard - started


async def _bet_beside(crowd, round, answers):
    async def bet(player):
        answers.append(await player.bet(round))

    for player in crowd.players * 1000:
        await asyncio.shield(bet(player))
        await asyncio.sleep(0.01)


async def _flat_out(crowd, opened, at_once, seconds):
    """The answers, the bets taken a second, and the CPU time that each took."""
    started, cpu = time.perf_counter(), crowd.stage.cpu_seconds()
    answers = await crowd.bet_flat_out(opened, at_once, seconds)
    taken, took = len(answers) - refused(answers), max(answer.at for answer in answers) - started
    return answers, taken / took, (crowd.stage.cpu_seconds() - cpu) / taken


async def saturation(postgres, options):
    """As many bets as the server can take, then more than that, then the first load again."""
    players, seconds = options.players, options.seconds
    with ours(postgres, live("main", 600), 2 * players) as stage:
        async with (
            gathered(stage, stage.tokens[:players], ["main"]) as crowd,
            gathered(stage, stage.tokens[players:], ["main"], follow=False) as bots,
        ):
            everyone = Crowd(stage, crowd.players + bots.players, crowd.audience)
            dealer = await Dealer.at(stage, "main")
            opened = {"main": await dealer.open()}
            answers, rate, cpu = await _flat_out(crowd, opened, AT_ONCE, seconds)
            await dealer.stay()
            flood, flood_rate, _ = await _flat_out(everyone, opened, 2 * players, seconds)
            await dealer.stay()
            after, rate_after, _ = await _flat_out(crowd, opened, AT_ONCE, seconds / 2)
            amiss = everyone.slips_amiss(opened["main"])
    with bare(players) as stage:
        async with gathered(stage, stage.tokens, ["main"]) as crowd:
            _, bare_rate, bare_cpu = await _flat_out(crowd, opened, AT_ONCE, 3)

    sqlite = floors.bets_a_second()
    floor = f"bare SQLite {sqlite:,.0f}, ratio {rate / sqlite:.2f}; bare uvicorn {bare_rate:,.0f}"
    if postgres:
        floor += f"; bare PostgreSQL {floors.bets_a_second(postgres):,.0f}"
    show(f"durable bets a second, {AT_ONCE} in flight", f"{rate:,.0f}", floor)
    show("CPU time a bet", f"{cpu * 1e6:.0f} µs", f"bare uvicorn {bare_cpu * 1e6:.0f} µs")
    show("refused; p99 answer", f"{refused(answers)}; {wait(answers, 0.99)}")
    busy = [answer for answer in flood if answer.status == 503]
    taken = [answer for answer in flood if answer.status == 200]
    show(
        f"{2 * players:,} in flight: bets a second; p99", f"{flood_rate:,.0f}; {wait(taken, 0.99)}"
    )
    show("refused as busy; their median wait", f"{len(busy):,}; {wait(busy, 0.5) if busy else '-'}")
    show("refused otherwise", f"{refused(flood) - len(busy)}")
    show("straight afterwards: bets a second; refused", f"{rate_after:,.0f}; {refused(after)}")
    show("slips that differ from their answers", f"{amiss}")


async def growth(postgres, options):
    """The CPU time of one bet, with ten times the players, the tables or the past."""
    few, base = options.players // 10, None
    for players, tables, past in (few, 1, 20), (10 * few, 1, 2), (few, 10, 20), (few, 1, 200):
        ids = [f"table-{n}" for n in range(tables)]
        with ours(postgres, "".join(live(id, 600) for id in ids), players, past) as stage:
            async with gathered(stage, stage.tokens, ids) as crowd:
                opened = {id: await (await Dealer.at(stage, id)).open() for id in ids}
                answers, _, cpu = await _flat_out(crowd, opened, few, options.seconds / 2)
        assert not refused(answers)
        base = base or cpu
        what = (
            f"{players:,} players, {tables} table{'s' * (tables > 1)}, {players * past:,} old slips"
        )
        show(what, f"{cpu * 1e6:.0f} µs a bet", f"{cpu / base:.2f} of the first")


async def memory(postgres, options):
    """Everyone follows 200 rounds, and a tenth of them, in turn, bet on each."""
    with ours(postgres, live("main", 0.8), options.players) as stage:
        async with gathered(stage, stage.tokens, ["main"]) as crowd:
            dealer, answers = await Dealer.at(stage, "main"), []
            for number in range(1, 201):
                round = await dealer.open()
                bettors = crowd.players[number % 10 :: 10]
                answers += await asyncio.gather(*(player.bet(round) for player in bettors))
                await dealer.wait_for_close()
                while dealer.round["next"]:
                    await dealer.turn_card()
                all_told = crowd.audience.expect('"phase":"settled","opened_at"')
                await dealer.pay()
                await all_told
                if number in (20, 50, 100, 150, 200):
                    show(f"memory after {number} rounds", f"{stage.megabytes():.0f} MB")
            show(f"{len(answers):,} bets: refused", f"{refused(answers)}")
