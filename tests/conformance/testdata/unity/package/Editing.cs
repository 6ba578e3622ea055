using System.IO;
using UnderstudyUnity;
using UnityEditor;
using UnityEditor.Animations;
using UnityEngine;
using Movement = UnderstudyUnity.UnderstudyAction.Movement;

class Editing : Situation {
    public void AListHasTheRealNames() {
        UnderstudyAgent agent = Knight("wary");
        Knight("errand", "other");
        UnderstudyAction binding = Bind(agent, "");
        Designer.Answers["hide"] = true;
        Designer.OpenList(binding, "action");
        Equal("hide", binding.action);
        UnderstudyBody king = Put("k", "", 0, 0, 0);
        king.states.Add("");
        king.variables.Add(new UnderstudyBody.Variable { from = new Reading { source = Add<Script>(agent).gameObject } });
        Designer.OpenList(king, "kind");
        Designer.OpenList(king, "states.Array.data[0]");
        Designer.OpenList(king, "variables.Array.data[0].name");
        Designer.OpenList(binding, "emits");
        Designer.Answers["Script/mood"] = true;
        Designer.OpenList(king, "variables.Array.data[0].from.member");
        Equal("Script.mood", king.variables[0].from.member);
        Designer.OpenList(binding, "key");
        Says("List: duck, flee, hide, kneel, wait, wake", "List: coin, grenade, king, knight, player", "List: very angry", "List: health",
            "List: bang", "Transform/position/y", "Space");
    }

    public void AnAnimatorsNamesAreListedAndChecked() {
        UnderstudyAction binding = Bind(Knight("chaser"), "chase");
        Designer.OpenList(binding, "animationState");
        var controller = new AnimatorController();
        controller.layers[0].stateMachine.states = new[] { new ChildAnimatorState { state = new AnimatorState { name = "Run/fast" } } };
        controller.parameters = new[] {
            new AnimatorControllerParameter { name = "Pace", type = AnimatorControllerParameterType.Float },
            new AnimatorControllerParameter { name = "Go", type = AnimatorControllerParameterType.Trigger },
        };
        Add<Animator>(binding).runtimeAnimatorController = new AnimatorOverrideController { runtimeAnimatorController = controller };
        Designer.Answers["Run\u2215fast"] = true;
        Designer.OpenList(binding, "animationState");
        Designer.OpenList(binding, "animatorParameter");
        Equal("Run/fast", binding.animationState);
        Designer.Inspect(binding);
        Says("(Nothing", "List: Run", "List: Go");
        binding.animatorParameter = "Pace";
        Designer.Inspect(binding);
        Says("has no animator with the state");
    }

    public void ASoundSetUpHasNoWarning() {
        UnderstudyAgent agent = Knight("chaser");
        UnderstudyBody player = Put("p", "", 0, 0, 0);
        player.gameObject.tag = "Player";
        var child = new GameObject("chase").AddComponent<UnderstudyAction>();
        child.transform.SetParent(agent.transform);
        foreach (Component part in new Component[] { agent, agent.Body, child, player, Add<UnderstudyRecorder>(agent) }) Designer.Inspect(part);
    }

    public void AnAgentsMistakesAreShown() {
        Designer.Inspect(Add<UnderstudyAssetAgent>(Put("empty", "", 0, 0, 0)));
        Says("Warning: It has no behaviour");
        Designer.Inspect(Knight("porter"));
        Says("The external action \"go\" has no Action", "The parameter \"post\" names no body");
        var agent = Add<WaryAgent>(Put("flat", "", 0, 0, 0));
        Add<Rigidbody2D>(agent);
        agent.unitsPerMetre = 2;
        Put("Hero", "Player", 0, 0, 0);
        Designer.Inspect(agent);
        Says("differs from that of empty", "Tick Two Dimensional", "reads the variable \"health\"", "It does not see Hero");
    }

    public void ThoseOfBodiesAndActionsAreToo() {
        UnderstudyAgent agent = Knight("wary");
        UnderstudyBody body = Put("k", "King", 0, 0, 0);
        body.variables.Add(new UnderstudyBody.Variable { name = "Health", from = new Reading { member = "helth" } });
        Designer.Inspect(body);
        Says("kind \"King\"", "variable \"Health\"", "No component of k has \"helth\"");
        UnderstudyAction binding = Bind(agent, "Hide", Movement.AlongRoute);
        Designer.Inspect(binding);
        Says("no action \"Hide\"", "has no route");
        binding.key = "Spacebar";
        binding.motion = Movement.None;
        Designer.Inspect(binding);
        Designer.Inspect(new GameObject("alone").AddComponent<UnderstudyAction>());
        Says("no key \"Spacebar\"", "There is no Understudy Body");
    }

    public void AThresholdFollowsTheAssetUntilItIsSet() {
        UnderstudyAgent agent = Knight("wary");
        Put("p", "player", 0, 0, 5);
        Designer.Answers["near (m)"] = 6.0;
        Designer.Inspect(agent);
        Run(0.2);
        EditorApplication.isPlaying = true;
        Designer.Answers["near (m)"] = false;
        Designer.Inspect(agent);
        Says("Tooth: hide", "Doing: hide at p");
        Run(0.2);
        Began("hide wake");
    }

    public void AParameterHasASlot() {
        UnderstudyAgent agent = Knight("porter");
        Bind(agent, "go");
        Transform post = new GameObject("post").transform;
        post.position = new Vector3(9, 0, 0);
        Designer.Answers["post (body)"] = post;
        Designer.Inspect(agent);
        Run(1);
        Near(2, Place(agent).x);
    }

    public void AnAssetShowsItsNames() {
        Designer.Inspect(Import("wary"));
        Says("Kind: knight", "duck, hide, flee, kneel", "Actions: duck", "Kinds: grenade, king, player", "States: very angry", "Events: bang",
            "Variables: health");
    }

    public void RingsAndSensesAreDrawn() {
        var agent = Add<WaryAgent>(Put("me", "", 0, 0, 0));
        agent.nearMetres = 4;
        agent.unitsPerMetre = 2;
        agent.Body.size = new Vector3(1, 1, 2);
        Designer.Select(agent);
        agent.twoDimensional = agent.sideOn = true;
        Designer.Select(agent);
        Designer.Select(Knight("watcher"));
        Says("Ring of 9 about (0 1 0): near (m) at (0 0 9)", "Ring of 9 about (0 0 1): near (m) at (9 0 0)",
            "Fan of 10, 90 from (-0.7 0 0.7): sight (m)", "Ring of 4 about (0 1 0): hearing (m)");
    }

    public void ABuildIsGivenTheLinkFile() => Equal(true, File.ReadAllText(Designer.LinkFile()).Contains("<assembly fullname=\"Understudy\">"));
}
