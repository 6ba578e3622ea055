using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnderstudyUnity;
using UnityEngine;
using UnityEngine.SceneManagement;
using Movement = UnderstudyUnity.UnderstudyAction.Movement;

class Deciding : Situation {
    // How many of 20 agents react in each step after a player has come.
    List<int> Reactions(double rate) {
        var agents = Enumerable.Range(0, 20).Select(i => Knight("wary", "k" + i)).ToList();
        agents.ForEach(agent => agent.decisionsPerSecond = rate);
        Run(0.2);
        UnderstudyBody player = Put("p", "player", 9, 0, 0);
        Run(0.02);
        player.transform.position = new Vector3(1, 0, 0);
        return Enumerable.Range(0, 5).Select(_ => { Begun.Clear(); Run(0.02); return Begun.Count; }).ToList();
    }

    public void AgentsDecideTenTimesASecondInTurn() {
        List<int> reactions = Reactions(-1);
        Equal(20, reactions.Sum());
        Equal(true, reactions.All(count => count > 0));
    }

    public void ARateOfZeroIsEveryStep() => Equal(20, Reactions(0)[0]);

    public void ATakeOfAnAgentReplays() {
        Add<UnderstudyRecorder>(Knight("wary")).lesson = "rate";
        UnderstudyBody player = Put("p", "player", 4, 0, 0);
        Add<Script>(player).Work = () => player.transform.position -= new Vector3(0.13f, 0, 0);
        Run(1.2);
        Began("wake hide wake");
    }

    public void OnlyWhatMattersIsRead() {
        UnderstudyAgent agent = Knight("wary");
        Func<string, string, Script> counted = (kind, variable) => {
            UnderstudyBody body = Put(kind, kind, 1, 0, 0);
            body.variables.Add(new UnderstudyBody.Variable { name = variable, from = new Reading { member = "Counted" } });
            return Add<Script>(body);
        };
        Script[] scripts = { counted("rock", "health"), counted("player", "wealth"), counted("player", "health") };
        Run(0.2);
        Equal("0 0 10", string.Join(" ", scripts.Select(script => script.Reads)));
        Add<UnderstudyRecorder>(agent);
        Run(0.2);
        Equal("10 10 20", string.Join(" ", scripts.Select(script => script.Reads)));
        Says("has run before this take");
    }

    public void AFarBodyIsNotRead() {
        Knight("wary");
        UnderstudyBody player = Put("p", "player", 90, 0, 0);
        player.variables.Add(new UnderstudyBody.Variable { name = "health", from = new Reading { member = "Counted" } });
        var script = Add<Script>(player);
        Run(0.2);
        Equal(0, script.Reads);
        player.size = new Vector3(180, 180, 1);
        Run(0.2);
        Began("wake hide");
    }

    // What agents do while bodies wander in and out of their reach. A recorder has every body read.
    List<string> Wandering(string behaviour, bool readsAll) {
        var dice = new System.Random(7);
        var log = new List<string>();
        Func<float> any = () => (float)dice.NextDouble() * 2 - 1;
        if (readsAll) Add<UnderstudyRecorder>(Put("bystander", "", 900, 0, 0));
        var agents = new[] { "a", "b" }.Select(name => Knight(behaviour, name)).ToList();
        for (int i = 0; i < 32; i++) {
            UnderstudyBody body = Put("b" + i, new[] { "player", "coin", "king", "grenade" }[i % 4], 0, 0, 0);
            float pace = any() * 3, turn = any() * 3, time = any() * 9;
            Add<Script>(body).Work = () => {
                time += 0.02f;
                body.transform.position = new Vector3((float)Math.Cos(turn), 0, (float)Math.Sin(turn)) * (float)(25 * Math.Sin(pace * time / 3));
                if (any() > 0.98) body.Emit("bang");
                // A spawn that is read wakes the agents early, so only a kind that they look for has any.
                if (any() > 0.995 && body.kind == (behaviour == "clerk" ? "coin" : "player")) body.Spawn();
            };
        }
        for (int step = 0; step < 300; step++) {
            Run(0.02);
            log.AddRange(agents.SelectMany(agent => agent.Deeds).Select(deed => step + " " + deed.Action + " " + deed.TargetId));
        }
        Equal(true, log.Select(line => line.Substring(line.IndexOf(' '))).Distinct().Count() > 2);
        Says();
        Clear();
        return log;
    }

    public void ReadingFewerBodiesChangesNoDecision() {
        foreach (string each in new[] { "wary", "watcher", "clerk", "pacer" }) {
            List<string> all = Wandering(each, true), fewer = Wandering(each, false);
            for (int i = 0; i < all.Count; i++) Equal(each + " " + all[i], each + " " + fewer[i]);
        }
    }

    public void ATargetKindFindsATag() {
        UnderstudyAction binding = Bind(Knight("wary"), "wake");
        binding.targetKind = "chest";
        Put("c", "", 0, 0, 9).gameObject.tag = "Chest";
        Run(0.5);
        Near(1, Place(binding).z);
    }

    public void ABodyThatAWordNamesIsRead() {
        UnderstudyAgent agent = Knight("porter");
        Bind(agent, "go");
        Put("Gate", "scenery", 0, 0, 9);
        agent.Body.Values["post"] = "Gate";
        Run(1);
        Near(2, Place(agent).z);
    }

    public void AnEventThatNobodyHeardIsNotHeardLater() {
        Knight("chaser", "other");
        Put("g", "grenade", 1, 0, 0).Emit("bang");
        Run(0.2);
        Knight("wary");
        Run(0.2);
        Began("wait wake");
    }

    public void ATagOrAnEnumNeedNotHaveTheBehavioursCapitals() {
        Knight("wary");
        UnderstudyBody king = Put("k", "king", 9, 0, 0), player = Put("p", "", 9, 0, 0);
        player.gameObject.tag = "Player";
        king.boundStates.Add(new UnderstudyBody.State { from = new Reading { member = "mood" } });
        Add<Script>(king).mood = Script.Mood.VeryAngry;
        Run(0.2);
        player.transform.position = new Vector3(1, 0, 0);
        Run(0.2);
        Began("kneel hide");
    }

    public void ATypedNameThatNearlyMatchesIsReported() {
        Knight("wary").Body.Values.Clear();
        Put("p", "Player", 1, 0, 0);
        UnderstudyBody king = Put("k", "king", 1, 0, 0);
        king.SetState("very_angry");
        king.Values["Health"] = 1;
        king.Emit("Bang");
        Run(1.2);
        Says("kind \"Player\", and the behaviour spells that \"player\"", "event \"Bang\"", "state \"very_angry\"", "variable \"Health\"",
            "reads the variable \"health\", and nothing gives it");
    }

    public void InactiveObjectsAndOtherPhysicsScenesAreOutOfPlay() {
        UnderstudyAgent agent = Knight("chaser");
        UnderstudyBody player = Put("p", "player", 0, 0, 5);
        player.gameObject.SetActive(false);
        Run(0.2);
        SceneManager.MoveGameObjectToScene(player.gameObject, SceneManager.CreateScene(true));
        player.gameObject.SetActive(true);
        Run(0.2);
        Began("wait");
        Equal(false, agent.Senses(player));
        SceneManager.MoveGameObjectToScene(player.gameObject, SceneManager.CreateScene(false));
        Run(0.2);
        Began("chase");
    }

    public void ARayMeetsOnlyItsOwnPhysicsScene() {
        Scene arena = SceneManager.CreateScene(true);
        UnderstudyAgent agent = Knight("watcher");
        UnderstudyBody player = Put("p", "player", 0, 0, 8);
        var wall = new GameObject("wall").AddComponent<BoxCollider>();
        wall.size = new Vector3(9, 9, 1);
        wall.transform.position = new Vector3(0, 0, 4);
        SceneManager.MoveGameObjectToScene(agent.gameObject, arena);
        SceneManager.MoveGameObjectToScene(player.gameObject, arena);
        Run(0.2);
        Equal(true, agent.Senses(player));
        for (int i = 0; i < 40; i++) Add<BoxCollider>(player).size = new Vector3(1, 1, 1); // more hits than there is room for at first
        UnityEngine.Object.Destroy(wall);
        Add<BoxCollider>(Put("late wall", "", 0, 0, 4)).size = new Vector3(9, 9, 1);
        SceneManager.MoveGameObjectToScene(Resources.FindObjectsOfTypeAll<BoxCollider>().Last().gameObject, arena);
        Run(0.2);
        Equal(false, agent.Senses(player));
    }

    public void AnExceptionHarmsNoOtherAgent() {
        var faults = new Dictionary<string, Action<UnderstudyAssetAgent>> {
            { "began", agent => Bind(agent, "chase", Movement.None).began.AddListener(() => { throw new Exception("began"); }) },
            { "Began", agent => agent.Body.Began += deed => { throw new Exception("Began"); } },
            { "no path", agent => { Add<Script>(agent); agent.Body.path.member = "Broken"; } },
            { "Sees", agent => { agent.behaviour = Import("watcher"); agent.Body.Sees = other => { throw new Exception("Sees"); }; } },
            { "finite", agent => agent.transform.position = new Vector3(float.NaN, 0, 0) },
        };
        foreach (var fault in faults) {
            fault.Value(Knight("chaser", "faulty"));
            UnderstudyAgent sound = Knight("chaser");
            Bind(sound, "chase");
            Put("p", "player", 0, 0, 9);
            sound.transform.position = new Vector3(0, 0, -5);
            Run(0.02);
            Says(fault.Key);
            Near(-4.96, Place(sound).z, 0.001);
            Clear();
        }
    }

    public void AListenerThatThrowsOrDestroysStopsNoOther() {
        UnderstudyAgent first = Knight("chaser", "a"), second = Knight("chaser", "b"), third = Knight("chaser", "c");
        Bind(first, "chase").began.AddListener(() => UnityEngine.Object.Destroy(first.gameObject));
        first.Body.Began += deed => { throw new Exception("thrown"); };
        first.Body.Began += deed => UnityEngine.Object.Destroy(second.gameObject);
        Bind(third, "chase");
        Put("p", "player", 0, 0, 9);
        Run(1);
        Says("thrown");
        Began("chase chase");
        Near(2, Place(third).z);
    }

    public void AgentsGoOnAfterScriptsAreReloaded() {
        UnderstudyAgent agent = Knight("chaser");
        Bind(agent, "chase");
        Transform knight = agent.transform;
        Put("p", "player", 0, 0, 80);
        Run(1);
        Player.ReloadScripts();
        Bind(Knight("chaser", "later"), "chase");
        Run(1);
        Near(4, knight.position.z);
        Near(2, Place(Resources.FindObjectsOfTypeAll<UnderstudyAgent>().Last()).z);
        Equal(1, Resources.FindObjectsOfTypeAll<UnderstudyStage>().Length);
    }

    public void AgentsGoOnAfterTheStageIsDestroyed() {
        UnderstudyAgent agent = Knight("chaser");
        Bind(agent, "chase");
        Run(1);
        UnityEngine.Object.Destroy(Resources.FindObjectsOfTypeAll<UnderstudyStage>()[0].gameObject);
        Put("p", "player", 0, 0, 80);
        Run(1);
        Near(2, Place(agent).z);
    }

    public void AnAgentFollowsItsAssetWhileTheGamePlays() {
        File.Copy("Assets/wary.program.json", "Assets/live.program.json", true);
        UnderstudyBody grenade = Put("g", "grenade", 0, 0, 50);
        Run(0.1);
        UnderstudyAssetAgent agent = Knight("live");
        Run(0.1);
        grenade.Emit("bang");
        UnderstudyBody player = Put("p", "player", 0, 0, 30);
        Run(1);
        Began("wake duck wake wait");
        File.Copy("Assets/warier.program.json", "Assets/live.program.json", true);
        Import("live");
        Run(0.3);
        Began(""); // it goes on where it was, and hears no old event again
        agent.SetThreshold("far_metres", 40); // which the first program lacked
        Run(0.2);
        player.transform.position = new Vector3(0, 0, 5);
        Run(0.2);
        Began("watch hide");
        File.WriteAllText("Assets/live.program.json", "{");
        Import("live");
        Run(0.2);
        Says("Import error: Assets/live.program.json: The program is damaged", "its behaviour cannot be run");
        Equal(true, agent.Doing("hide"));
        agent.behaviour = null;
        Run(0.1);
        Says("it has no behaviour");
        Equal(0, agent.Deeds.Count);
    }

    public void AnExportedComponentRunsOnThePackage() {
        var agent = Add<WaryAgent>(Put("me", "", 0, 0, 0));
        Put("p", "player", 0, 0, 5);
        Run(0.2);
        Equal(true, agent.Doing("wake"));
        agent.nearMetres = 6;
        Run(0.2);
        Equal(true, agent.Doing("hide"));
        agent.nearMetres = 3;
        Run(0.2);
        Equal(false, agent.Doing("hide"));
    }
}
