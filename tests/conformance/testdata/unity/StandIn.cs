// The part of UnityEngine that the components use, with just enough behaviour to run them.
// Its physics is rays against boxes, velocities, and gravity down to a floor at a height of 0.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine.SceneManagement;

namespace UnityEngine {
    public struct Vector2 {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
        public static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y, 0);
        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
        public static Vector2 operator *(Vector2 a, float k) => new Vector2(a.x * k, a.y * k);
    }

    public struct Vector3 {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 zero => new Vector3();
        public float magnitude => (float)Math.Sqrt(Dot(this, this));
        public float this[int i] { get { return i == 0 ? x : i == 1 ? y : z; } set { if (i == 0) x = value; else if (i == 1) y = value; else z = value; } }
        public static float Dot(Vector3 a, Vector3 b) => a.x * b.x + a.y * b.y + a.z * b.z;
        public static Vector3 Cross(Vector3 a, Vector3 b) => new Vector3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
        public static Vector3 Scale(Vector3 a, Vector3 b) => new Vector3(a.x * b.x, a.y * b.y, a.z * b.z);
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + b * -1;
        public static Vector3 operator *(Vector3 a, float k) => new Vector3(a.x * k, a.y * k, a.z * k);
        public static Vector3 operator /(Vector3 a, float k) => new Vector3(a.x / k, a.y / k, a.z / k);
        public static bool operator ==(Vector3 a, Vector3 b) => (a - b).magnitude < 1e-5f;
        public static bool operator !=(Vector3 a, Vector3 b) => !(a == b);
        public override bool Equals(object other) => other is Vector3 && this == (Vector3)other;
        public override int GetHashCode() => 0;
    }

    public struct Bounds {
        public Vector3 center, size;
        public Bounds(Vector3 center, Vector3 size) { this.center = center; this.size = size; }
        public void Encapsulate(Vector3 point) {
            for (int i = 0; i < 3; i++) {
                float low = Math.Min(center[i] - size[i] / 2, point[i]), high = Math.Max(center[i] + size[i] / 2, point[i]);
                center[i] = (low + high) / 2;
                size[i] = high - low;
            }
        }
    }

    // As in Unity, 90 degrees about +Y take +Z to +X, and 90 about +Z take +X to +Y.
    public struct Quaternion {
        private Vector3 v;
        private float w;
        public static Quaternion identity => new Quaternion { w = 1 };
        public static Quaternion AngleAxis(float angle, Vector3 axis) =>
            new Quaternion { v = axis * (float)Math.Sin(angle * Math.PI / 360), w = (float)Math.Cos(angle * Math.PI / 360) };
        public static Quaternion Inverse(Quaternion q) => new Quaternion { v = q.v * -1, w = q.w };
        public static Quaternion operator *(Quaternion a, Quaternion b) =>
            new Quaternion { v = b.v * a.w + a.v * b.w + Vector3.Cross(a.v, b.v), w = a.w * b.w - Vector3.Dot(a.v, b.v) };
        public static Vector3 operator *(Quaternion q, Vector3 p) => p + Vector3.Cross(q.v, Vector3.Cross(q.v, p) + p * q.w) * 2;
    }

    // As in Unity, a destroyed object equals null.
    public class Object {
        internal bool destroyed;
        public virtual string name { get; set; }
        public static void DontDestroyOnLoad(Object target) { }
        public static void Destroy(Object obj) => obj.End();
        internal virtual void End() => destroyed = true;
        public static bool operator ==(Object a, Object b) => ReferenceEquals(a, b) || (a?.destroyed ?? true) && (b?.destroyed ?? true);
        public static bool operator !=(Object a, Object b) => !(a == b);
        public override bool Equals(object other) => ReferenceEquals(this, other);
        public override int GetHashCode() => base.GetHashCode();
    }

    public class ScriptableObject : Object { public static T CreateInstance<T>() where T : ScriptableObject => Activator.CreateInstance<T>(); }
    public static class Resources { public static T[] FindObjectsOfTypeAll<T>() where T : Object => Physics.All.OfType<T>().ToArray(); }

    public sealed class GameObject : Object {
        public Transform transform { get; }
        public string tag { get; set; } = "Untagged";
        public Scene scene { get; internal set; }
        public bool activeInHierarchy { get; private set; } = true;
        internal readonly List<Component> components = new List<Component>();
        public GameObject(string name) { this.name = name; transform = AddComponent<Transform>(); }
        public T GetComponent<T>() => GetComponents<T>().FirstOrDefault();
        public T[] GetComponents<T>() => components.OfType<T>().ToArray();
        public bool TryGetComponent<T>(out T component) {
            foreach (object each in components) if (each is T) { component = (T)each; return true; }
            component = default(T);
            return false;
        }
        public void SetActive(bool value) {
            activeInHierarchy = value;
            foreach (Behaviour each in GetComponents<Behaviour>()) each.enabled = each.enabled;
        }
        internal override void End() { SetActive(false); components.ToList().ForEach(Destroy); base.End(); }
        public T AddComponent<T>() where T : Component => (T)Add(typeof(T));
        private Component Add(Type type) {
            foreach (var needed in type.GetCustomAttributes<RequireComponent>(true).Where(r => !components.Any(r.type.IsInstanceOfType))) Add(needed.type);
            var made = (Component)Activator.CreateInstance(type);
            made.owner = this;
            components.Add(made);
            Physics.All.Add(made);
            if (made is Behaviour) ((Behaviour)made).enabled = true;
            return made;
        }
    }

    public class Component : Object {
        internal GameObject owner;
        public GameObject gameObject { get { if (destroyed) throw new InvalidOperationException("The object has been destroyed."); return owner; } }
        public override string name => gameObject.name;
        public Transform transform => gameObject.transform;
        public string tag => gameObject.tag;
        public bool CompareTag(string other) => tag == other;
        public T GetComponent<T>() => gameObject.GetComponent<T>();
        public bool TryGetComponent<T>(out T component) => gameObject.TryGetComponent(out component);
        public T[] GetComponents<T>() => gameObject.GetComponents<T>();
        public T[] GetComponentsInChildren<T>() => GetComponentsInChildren<T>(false);
        public T[] GetComponentsInChildren<T>(bool includeInactive) =>
            GetComponents<T>().Concat(transform.children.SelectMany(c => c.GetComponentsInChildren<T>())).ToArray();
        public T GetComponentInChildren<T>() => GetComponentInChildren<T>(false);
        public T GetComponentInChildren<T>(bool includeInactive) => GetComponentsInChildren<T>().FirstOrDefault();
        public T GetComponentInParent<T>() => GetComponentInParent<T>(false);
        public T GetComponentInParent<T>(bool includeInactive) =>
            GetComponents<T>().Any() || transform.parent == null ? GetComponent<T>() : transform.parent.GetComponentInParent<T>();
        internal override void End() { owner.components.Remove(this); Physics.All.Remove(this); base.End(); }
        internal virtual void Simulate(float delta) { }
    }

    public enum Space { World, Self }

    // Children keep their own places in the world.
    public class Transform : Component {
        public int Rotations; // by Rotate
        public Vector3 position { get; set; }
        public Quaternion rotation { get; set; } = Quaternion.identity;
        public Vector3 localScale { get; set; } = new Vector3(1, 1, 1);
        public Vector3 lossyScale => localScale;
        public Vector3 right => rotation * new Vector3(1, 0, 0);
        public Vector3 up => rotation * new Vector3(0, 1, 0);
        public Vector3 forward => rotation * new Vector3(0, 0, 1);
        public Vector3 eulerAngles => new Vector3(0, 0, (float)(Math.Atan2(right.y, right.x) * 180 / Math.PI));
        public Transform parent { get; private set; }
        internal readonly List<Transform> children = new List<Transform>();
        public int childCount => children.Count;
        public Transform GetChild(int index) => children[index];
        public void SetParent(Transform p) => (parent = p).children.Add(this);
        public bool IsChildOf(Transform parent) => parent == this || parent.children.Any(IsChildOf);
        public Vector3 TransformVector(Vector3 v) => rotation * Vector3.Scale(v, localScale);
        public Vector3 TransformPoint(Vector3 v) => position + TransformVector(v);
        public Vector3 InverseTransformPoint(Vector3 v) =>
            Vector3.Scale(Quaternion.Inverse(rotation) * (v - position), new Vector3(1 / localScale.x, 1 / localScale.y, 1 / localScale.z));
        public void Rotate(Vector3 axis, float angle, Space relativeTo) { rotation = Quaternion.AngleAxis(angle, axis) * rotation; Rotations++; }
    }

    public class Behaviour : Component {
        private bool on;
        public bool enabled {
            get { return on; }
            set {
                on = value;
                if (isActiveAndEnabled == (on && gameObject.activeInHierarchy)) return;
                isActiveAndEnabled = !isActiveAndEnabled;
                if (isActiveAndEnabled) Player.Awake.Add(this); else Player.Awake.Remove(this);
                Player.Send(this, isActiveAndEnabled ? "OnEnable" : "OnDisable");
            }
        }
        public bool isActiveAndEnabled { get; private set; }
        internal override void End() { enabled = false; base.End(); }
    }

    public class MonoBehaviour : Behaviour { }

    // What the tests do in the place of Unity's loop and keyboard.
    public static class Player {
        private const BindingFlags Own = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
        public static readonly List<Behaviour> Awake = new List<Behaviour>();
        public static readonly HashSet<KeyCode> Keys = new HashSet<KeyCode>();
        public static void Send(object to, string message) => to.GetType().GetMethod(message, Own)?.Invoke(to, null);

        public static void Step() {
            Time.unscaledTime += 0.02f;
            if (Time.timeScale > 0) {
                SendAll("FixedUpdate");
                Physics.All.ToList().ForEach(part => part.Simulate(Time.fixedDeltaTime));
            }
            SendAll("Update");
        }

        public static void SendAll(string message) {
            foreach (Behaviour each in Awake.OrderBy(b => b.GetType().GetCustomAttribute<DefaultExecutionOrder>()?.order ?? 0).ToList()) {
                if (each.isActiveAndEnabled) Send(each, message);
            }
        }

        // Each script is a new object, with the fields that Unity can store, private ones too. Static fields are lost.
        public static void ReloadScripts() {
            var scripts = Physics.All.OfType<MonoBehaviour>().ToList();
            var enabled = scripts.Where(old => old.enabled).ToList();
            scripts.ForEach(old => old.enabled = false);
            var heirs = scripts.ToDictionary(old => (object)old, old => Activator.CreateInstance(old.GetType()));
            foreach (MonoBehaviour old in scripts) {
                var heir = (MonoBehaviour)CopyFields(old, heirs[old], heirs);
                heir.owner = old.owner;
                old.owner.components[old.owner.components.IndexOf(old)] = Physics.All[Physics.All.IndexOf(old)] = heir;
                foreach (FieldInfo field in old.GetType().GetFields(BindingFlags.Static | BindingFlags.NonPublic)) {
                    if (!field.IsInitOnly && !field.IsLiteral) field.SetValue(null, null);
                }
            }
            enabled.ForEach(old => ((Behaviour)heirs[old]).enabled = true);
        }

        private static object CopyFields(object from, object to, Dictionary<object, object> heirs) {
            for (Type type = to.GetType(); from != null && type != typeof(MonoBehaviour) && type != null; type = type.BaseType) {
                foreach (FieldInfo field in type.GetFields(Own | BindingFlags.DeclaredOnly)) {
                    if (!field.IsInitOnly && !field.IsNotSerialized && IsStored(field.FieldType)) {
                        field.SetValue(to, Copy(field.GetValue(from), field.FieldType, heirs));
                    }
                }
            }
            return to;
        }

        private static bool IsStored(Type type) => type.IsGenericType
            ? type.GetGenericTypeDefinition() == typeof(List<>) && IsStored(type.GetGenericArguments()[0])
            : type.IsValueType || type.IsSerializable && !type.IsSubclassOf(typeof(Delegate)) || type.IsSubclassOf(typeof(Object));

        private static object Copy(object value, Type type, Dictionary<object, object> heirs) {
            if (type.IsValueType || type == typeof(string)) return value ?? "";
            if (type.IsSubclassOf(typeof(Object))) return value != null && heirs.ContainsKey(value) ? heirs[value] : value;
            if (!type.IsGenericType) return CopyFields(value, Activator.CreateInstance(type), heirs);
            var list = (System.Collections.IList)Activator.CreateInstance(type);
            foreach (object item in (System.Collections.IList)value ?? new object[0]) list.Add(Copy(item, type.GetGenericArguments()[0], heirs));
            return list;
        }
    }

    public enum KeyCode { None, Backspace = 8, Tab = 9, Return = 13, Space = 32, Minus = 45, Alpha1 = 49, Alpha9 = 57, W = 119, Keypad1 = 257, LeftArrow = 276, LeftControl = 306 }
    public static class Input { public static bool GetKey(KeyCode key) => Player.Keys.Contains(key); }
    public static class Time {
        public static float fixedDeltaTime { get; set; } = 0.02f;
        public static float timeScale { get; set; } = 1;
        public static float unscaledTime { get; internal set; }
    }
    public static class Application { public static string persistentDataPath => Environment.CurrentDirectory; }
    public static class Debug {
        public static void Log(object message, Object context) { }
        public static void LogWarning(object message, Object context) => Console.WriteLine(message);
        public static void LogException(Exception exception, Object context) => Console.WriteLine("Exception: " + exception.Message);
    }

    public abstract class PropertyAttribute : Attribute { }
    public sealed class TooltipAttribute : PropertyAttribute { public TooltipAttribute(string tooltip) { } }
    public sealed class HeaderAttribute : PropertyAttribute { public HeaderAttribute(string header) { } }
    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }
    public sealed class DefaultExecutionOrder : Attribute { public int order { get; } public DefaultExecutionOrder(int order) { this.order = order; } }
    public sealed class RequireComponent : Attribute { internal Type type; public RequireComponent(Type requiredComponent) { type = requiredComponent; } }
    public sealed class DisallowMultipleComponent : Attribute { }
    public sealed class SerializeField : Attribute { }
    public sealed class HideInInspector : Attribute { }

    public class Collider : Component { public bool enabled = true, isTrigger; }
    public class BoxCollider : Collider { public Vector3 center, size; }
    public class SphereCollider : Collider { public Vector3 center; public float radius; }
    public class CapsuleCollider : Collider { public Vector3 center; public float radius, height; public int direction = 1; }
    public class MeshCollider : Collider { public Mesh sharedMesh; }
    public class CharacterController : Collider {
        public Vector3 center;
        public float radius, height;
        private float falling;
        public bool isGrounded { get; private set; }
        public void Move(Vector3 motion) {
            Vector3 to = transform.position + motion;
            isGrounded = motion.y < 0 && to.y <= 0;
            transform.position = new Vector3(to.x, Math.Max(to.y, 0), to.z);
        }
        public void SimpleMove(Vector3 speed) {
            falling = (isGrounded ? 0 : falling) + Physics.Gravity * Time.fixedDeltaTime;
            Move(new Vector3(speed.x, -falling, speed.z) * Time.fixedDeltaTime);
        }
    }

    // What both sorts of rigid body do. The transform of an interpolated one is turned a step late.
    public abstract class Falling : Component {
        internal Vector3 motion;
        internal Quaternion? turned, due;
        internal Quaternion Pose => turned ?? transform.rotation;
        internal void Advance(float gravity, bool lags, float delta) {
            transform.rotation = lags ? Pose : due ?? Pose;
            turned = due ?? turned;
            due = null;
            motion.y -= gravity * delta;
            transform.position += motion * delta;
            if (gravity > 0 && transform.position.y <= 0) {
                transform.position = Vector3.Scale(transform.position, new Vector3(1, 0, 1));
                motion.y = 0;
            }
        }
    }
    public enum RigidbodyInterpolation { None, Interpolate }
    public enum RigidbodyConstraints { None, FreezeRotationY = 32, FreezeRotationZ = 64 }
    public class Rigidbody : Falling {
        public bool isKinematic, useGravity = true;
        public RigidbodyInterpolation interpolation;
        public RigidbodyConstraints constraints;
        public Vector3 position => transform.position;
        public Quaternion rotation { get { return Pose; } set { turned = value; } }
#if UNITY_6000_0_OR_NEWER
        public Vector3 linearVelocity { get { return motion; } set { motion = value; } }
#else
        public Vector3 velocity { get { return motion; } set { motion = value; } }
#endif
        public void MovePosition(Vector3 position) => transform.position = position;
        public void MoveRotation(Quaternion rotation) => due = constraints == 0 ? rotation : due;
        internal override void Simulate(float delta) => Advance(useGravity && !isKinematic ? Physics.Gravity : 0, interpolation != 0, delta);
    }
    public enum RigidbodyInterpolation2D { None, Interpolate }
    public enum RigidbodyType2D { Dynamic, Kinematic, Static }
    public class Rigidbody2D : Falling {
        public bool simulated = true, freezeRotation;
        public float gravityScale; // 0, as a game that is seen from above has it
        public RigidbodyType2D bodyType;
        public RigidbodyInterpolation2D interpolation;
        public Vector2 position => transform.position;
        public float rotation {
            get { Vector3 ahead = Pose * new Vector3(1, 0, 0); return (float)(Math.Atan2(ahead.y, ahead.x) * 180 / Math.PI); }
            set { turned = Quaternion.AngleAxis(value, new Vector3(0, 0, 1)); }
        }
#if UNITY_6000_0_OR_NEWER
        public Vector2 linearVelocity { get { return motion; } set { motion = value; } }
#else
        public Vector2 velocity { get { return motion; } set { motion = value; } }
#endif
        public void MovePosition(Vector2 position) { transform.position = position; motion = Vector3.zero; }
        public void MoveRotation(float angle) => due = freezeRotation ? due : Quaternion.AngleAxis(angle, new Vector3(0, 0, 1));
        internal override void Simulate(float delta) => Advance(gravityScale * Physics.Gravity, interpolation != 0, delta);
    }
    public class Collider2D : Behaviour { public bool isTrigger; public Vector2 offset; }
    public class BoxCollider2D : Collider2D { public Vector2 size; }
    public class CapsuleCollider2D : Collider2D { public Vector2 size; }
    public class CircleCollider2D : Collider2D { public float radius; }
    public class PolygonCollider2D : Collider2D { public Vector2[] points; }
    public struct LayerMask {
        private int value;
        public static implicit operator int(LayerMask mask) => mask.value;
        public static implicit operator LayerMask(int intVal) => new LayerMask { value = intVal };
    }
    public enum QueryTriggerInteraction { UseGlobal, Ignore, Collide }
    public struct RaycastHit { public Collider collider; }
    public struct RaycastHit2D { public Collider2D collider; public float fraction; }
    public static class Physics {
        public const int DefaultRaycastLayers = -5;
        internal const float Gravity = 10;
        internal static readonly List<Component> All = new List<Component>();
        // The share of the ray at which it enters a box: 0 if it begins within, and negative if it misses.
        internal static float Enters(Component solid, Vector3 size, Vector3 origin, Vector3 way) {
            Vector3 from = solid.transform.InverseTransformPoint(origin), to = solid.transform.InverseTransformPoint(origin + way);
            float enters = 0, leaves = 1;
            for (int i = 0; i < 3; i++) {
                float one = (-size[i] / 2 - from[i]) / (to[i] - from[i]), other = (size[i] / 2 - from[i]) / (to[i] - from[i]);
                enters = Math.Max(enters, Math.Min(one, other));
                leaves = Math.Min(leaves, Math.Max(one, other));
            }
            return enters <= leaves ? enters : -1;
        }
        internal static int Fill<T>(T[] room, IEnumerable<T> hits) => hits.Take(room.Length).Select((hit, i) => room[i] = hit).ToArray().Length;
        internal static IEnumerable<T> In<T>(int physics) where T : Component => All.OfType<T>().Where(part => part.gameObject.scene.physics == physics);
    }
    public struct PhysicsScene {
        internal int handle;
        public int Raycast(Vector3 origin, Vector3 direction, RaycastHit[] raycastHits, float maxDistance, int layerMask, QueryTriggerInteraction queryTriggerInteraction) =>
            Physics.Fill(raycastHits, Physics.In<BoxCollider>(handle).Where(box => Physics.Enters(box, box.size, origin, direction * maxDistance) > 0)
                .Select(box => new RaycastHit { collider = box }));
        public static bool operator ==(PhysicsScene a, PhysicsScene b) => a.Equals(b);
        public static bool operator !=(PhysicsScene a, PhysicsScene b) => !(a == b);
        public override bool Equals(object other) => ((PhysicsScene)other).handle == handle;
        public override int GetHashCode() => handle;
    }
    public struct PhysicsScene2D {
        internal int handle;
        public int Raycast(Vector2 origin, Vector2 direction, float distance, RaycastHit2D[] results, int layerMask) => Physics.Fill(results, Physics.In<BoxCollider2D>(handle)
            .Select(box => new RaycastHit2D { collider = box, fraction = Physics.Enters(box, new Vector3(box.size.x, box.size.y, 1), origin, direction * distance) })
            .Where(hit => hit.fraction >= 0));
        public static bool operator ==(PhysicsScene2D a, PhysicsScene2D b) => a.Equals(b);
        public static bool operator !=(PhysicsScene2D a, PhysicsScene2D b) => !(a == b);
        public override bool Equals(object other) => ((PhysicsScene2D)other).handle == handle;
        public override int GetHashCode() => handle;
    }
    public static class PhysicsSceneExtensions { public static PhysicsScene GetPhysicsScene(this Scene scene) => new PhysicsScene { handle = scene.physics }; }
    public static class PhysicsSceneExtensions2D { public static PhysicsScene2D GetPhysicsScene2D(this Scene scene) => new PhysicsScene2D { handle = scene.physics }; }
    public class Mesh : Object { public Bounds bounds; }
    public class Sprite : Object { public Bounds bounds; }
    public class MeshFilter : Component { public Mesh sharedMesh; }
    public class SkinnedMeshRenderer : Component { public Transform rootBone; public Bounds localBounds; }
    public class SpriteRenderer : Component { public Sprite sprite; public bool flipX; }

    public struct AnimatorStateInfo { public int shortNameHash, fullPathHash; public float normalizedTime; }
    public enum AnimatorControllerParameterType { Float = 1, Int = 3, Bool = 4, Trigger = 9 }
    public class AnimatorControllerParameter { public string name; public AnimatorControllerParameterType type; }

    public class RuntimeAnimatorController : Object { }
    public class AnimatorOverrideController : RuntimeAnimatorController { public RuntimeAnimatorController runtimeAnimatorController; }

    // It has one state, "Look", of half a second.
    public class Animator : Behaviour {
        private AnimatorStateInfo state;
        public AnimatorControllerParameter[] parameters = { };
        public RuntimeAnimatorController runtimeAnimatorController;
        public static int StringToHash(string name) => name.GetHashCode();
        public bool HasState(int layerIndex, int stateID) => stateID == StringToHash("Look");
        public AnimatorStateInfo GetCurrentAnimatorStateInfo(int layerIndex) => state;
        public void Play(int stateNameHash, int layer, float normalizedTime) => state = new AnimatorStateInfo { shortNameHash = stateNameHash };
        public void SetTrigger(string name) { }
        public void ResetTrigger(string name) { }
        public void SetBool(string name, bool value) { }
        private void FixedUpdate() => state.normalizedTime += 2 * Time.fixedDeltaTime;
    }
}

namespace UnityEngine.Events {
    public class UnityEvent { private Action heard; public void AddListener(Action call) => heard += call; public void Invoke() => heard?.Invoke(); }
    public class UnityEvent<T> { private Action<T> heard; public void AddListener(Action<T> call) => heard += call; public void Invoke(T value) => heard?.Invoke(value); }
}

namespace UnityEngine.SceneManagement {
    public struct Scene {
        internal int handle, physics;
        public bool IsValid() => true;
        public static bool operator ==(Scene a, Scene b) => a.handle == b.handle;
        public static bool operator !=(Scene a, Scene b) => !(a == b);
        public override bool Equals(object other) => this == (Scene)other;
        public override int GetHashCode() => handle;
    }

    public static class SceneManager {
        private static int made;
        public static Scene CreateScene(bool hasOwnPhysics) => new Scene { handle = ++made, physics = hasOwnPhysics ? made : 0 };
        public static void MoveGameObjectToScene(GameObject go, Scene scene) => go.scene = scene;
    }
}

namespace UnityEngine.InputSystem {
    public enum Key { None, Space, Enter, Tab, Minus = 13, W = 37, Digit1 = 41, Digit9 = 49, LeftCtrl = 55, LeftArrow = 61, Numpad1 = 85 }
    public class KeyControl { public bool isPressed; }
    public class Keyboard {
        public static readonly HashSet<Key> Held = new HashSet<Key>();
        public static Keyboard current => new Keyboard();
        public KeyControl this[Key key] => new KeyControl { isPressed = Held.Contains(key) };
    }
}

namespace UnityEngine.AI {
    public enum NavMeshPathStatus { PathComplete, PathPartial, PathInvalid }
    public enum ObstacleAvoidanceType { NoObstacleAvoidance, HighQualityObstacleAvoidance = 4 }
    public class NavMeshPath { public Vector3[] corners; }

    // It goes straight towards its destination on the floor, as far as its stopping distance. The mesh ends where Z is 100.
    public class NavMeshAgent : Behaviour {
        public bool isOnNavMesh = true, isStopped, pathPending, updateRotation = true;
        public float speed, stoppingDistance, angularSpeed = 120;
        public ObstacleAvoidanceType obstacleAvoidanceType = ObstacleAvoidanceType.HighQualityObstacleAvoidance;
        public NavMeshPathStatus pathStatus;
        public NavMeshPath path;
        public bool hasPath => path != null;
        private Vector3 Way => hasPath ? path.corners[0] - transform.position : Vector3.zero;
        public float remainingDistance => Way.magnitude;
        public Vector3 desiredVelocity => remainingDistance > stoppingDistance + 1e-4f ? Way * (speed / remainingDistance) : Vector3.zero;
        public bool SetDestination(Vector3 target) { path = new NavMeshPath { corners = new[] { new Vector3(target.x, 0, Math.Min(target.z, 100)) } }; return true; }
        public void ResetPath() => path = null;
        public void Move(Vector3 offset) => transform.position += offset;
        private void FixedUpdate() {
            if (desiredVelocity == Vector3.zero) return;
            if (updateRotation) transform.rotation = Quaternion.AngleAxis((float)(Math.Atan2(Way.x, Way.z) * 180 / Math.PI), new Vector3(0, 1, 0));
            Move(desiredVelocity * Math.Min(Time.fixedDeltaTime, (remainingDistance - stoppingDistance) / speed));
        }
    }
}
