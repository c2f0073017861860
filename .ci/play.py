"""Plays a game on a running server, and verifies it. The arguments are the command that runs Turnpost."""

import json, random, subprocess, sys, urllib.request

def turnpost(*args, input=None):
    return subprocess.run([*sys.argv[1:], *args], input=input, check=True, stdout=subprocess.PIPE).stdout

made = json.loads(turnpost("new-table", "chuzhak", "--player", "Ada", "--bots", "1", "--bot-kind", "random", "--json"))
seat = made["seats"][0]
api = seat["url"].split("/s/")[0] + "/api/v1/tables/" + made["table"]
direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

def call(url, body=None):
    headers = {"Authorization": "Bearer " + seat["token"], "Content-Type": "application/json"}
    return direct.open(urllib.request.Request(url, body and json.dumps(body).encode(), headers), timeout=60).read()

assert b"Ada" in call(seat["url"])
for _ in range(5000):
    state = json.loads(call(api))
    if state["status"] == "finished":
        break
    if 1 in state["waiting_for"]:
        call(api + "/moves", {"decision": state["decision"], "move": random.choice(state["legal_moves"])})
assert state["status"] == "finished", state
turnpost("verify", "-", "--receipt", state["receipt"], input=turnpost("export", made["table"]))
print("Played and verified a game of", state["events"], "events at", seat["url"].split("/s/")[0])
