"""A bot that backs Banker at the table's minimum."""

import argparse
import json

import httpx
from websockets.sync.client import connect


def play(url: str, table_id: str, rounds: int) -> None:
    api = httpx.Client(base_url=f"{url}/api/v1")
    token = api.post("guests").raise_for_status().json()["token"]
    signed_in = {"Authorization": f"Bearer {token}"}
    api.headers.update(signed_in)
    table = api.get(f"tables/{table_id}").raise_for_status().json()
    stakes = {"banker": table["limits"]["banker"]["min"]}

    with connect(f"ws{url.removeprefix('http')}/api/v1/ws", additional_headers=signed_in) as socket:
        socket.send(json.dumps({"type": "follow", "table": table_id}))
        backed = None
        for message in map(json.loads, socket):
            if message["type"] != "round":
                continue
            round = message["round"]
            # Messages can skip ahead, so ask how our round ended and do not wait to be told.
            if backed and (round["id"] != backed or round["phase"] in ("settled", "void")):
                report(api.get(f"rounds/{backed}").json())
                backed, rounds = None, rounds - 1
            if rounds <= 0:
                return
            if not backed and round["phase"] == "betting":
                backed = back(api, table, round["id"], stakes)


def back(api: httpx.Client, table: dict, round_id: str, stakes: dict) -> str | None:
    # With a revision, sending this again after a timeout would be safe.
    slip = {"round": round_id, "stakes": stakes, "confirm": True, "revision": 0}
    answer = api.put(f"tables/{table['id']}/slip", json=slip)
    if answer.is_error:
        print("Refused:", answer.json()["detail"])
        return None
    if table["mode"] == "solo":
        api.post(f"tables/{table['id']}/deal", json={"round": round_id}).raise_for_status()
    return round_id


def report(round: dict) -> None:
    result = round["winner"] or f"void ({round['void_reason']})"
    returned = round["bets"]["banker"]["returned"]
    print(f"Round {round['number']}: {result}; {returned} back; balance {round['balance']}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", nargs="?", default="http://127.0.0.1:8000")
    parser.add_argument("table", nargs="?", default="live-5")
    parser.add_argument("rounds", nargs="?", type=int, default=3)
    options = parser.parse_args()
    play(options.url.rstrip("/"), options.table, options.rounds)
