// The part of UnityEngine that the components use, with just enough behaviour to run them. Its only physics is rays against boxes.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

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

    public class Object {
        public virtual string name { get; set; }
        public static void DontDestroyOnLoad(Object target) { }
    }

    public sealed class GameObject : Object {
        public readonly Transform transform;
        public string tag = "Untagged";
        public bool activeInHierarchy => true;
        internal readonly List<Component> components = new List<Component>();
        public GameObject(string name) { this.name = name; transform = AddComponent<Transform>(); }
        public T GetComponent<T>() => GetComponents<T>().FirstOrDefault();
        public T[] GetComponents<T>() => components.OfType<T>().ToArray();
        public T AddComponent<T>() where T : Component => (T)Add(typeof(T));
        private Component Add(Type type) {
            foreach (var needed in type.GetCustomAttributes<RequireComponent>(true).Where(r => !components.Any(r.type.IsInstanceOfType))) Add(needed.type);
            var made = (Component)Activator.CreateInstance(type);
            made.gameObject = this;
            components.Add(made);
            Physics.All.Add(made);
            if (made is Behaviour) ((Behaviour)made).enabled = true;
            return made;
        }
    }

    public class Component : Object {
        public GameObject gameObject { get; internal set; }
        public override string name => gameObject.name;
        public Transform transform => gameObject.transform;
        public string tag => gameObject.tag;
        public bool CompareTag(string other) => tag == other;
        public T GetComponent<T>() => gameObject.GetComponent<T>();
        public T[] GetComponents<T>() => gameObject.GetComponents<T>();
        public T[] GetComponentsInChildren<T>() => GetComponents<T>().Concat(transform.children.SelectMany(c => c.GetComponentsInChildren<T>())).ToArray();
        public T GetComponentInChildren<T>() => GetComponentsInChildren<T>().FirstOrDefault();
        public T GetComponentInParent<T>() => GetComponents<T>().FirstOrDefault();
    }

    public enum Space { World, Self }

    // Children keep their own places in the world.
    public class Transform : Component {
        public Vector3 position { get; set; }
        public Vector3 right = new Vector3(1, 0, 0), up = new Vector3(0, 1, 0), forward = new Vector3(0, 0, 1);
        internal readonly List<Transform> children = new List<Transform>();
        public int childCount => children.Count;
        public Transform GetChild(int index) => children[index];
        public void SetParent(Transform parent) => parent.children.Add(this);
        public bool IsChildOf(Transform parent) => parent == this || parent.children.Any(IsChildOf);
        public Vector3 TransformVector(Vector3 v) => right * v.x + up * v.y + forward * v.z;
        public Vector3 TransformPoint(Vector3 v) => position + TransformVector(v);
        public Vector3 InverseTransformPoint(Vector3 v) => new Vector3(Vector3.Dot(v - position, right), Vector3.Dot(v - position, up), Vector3.Dot(v - position, forward));
        // As in Unity, 90 degrees about +Y take +Z to +X, and 90 about +Z take +X to +Y.
        public void Rotate(Vector3 axis, float angle, Space relativeTo) {
            float cos = (float)Math.Cos(angle * Math.PI / 180), sin = (float)Math.Sin(angle * Math.PI / 180);
            Func<Vector3, Vector3> turned = v => v * cos + Vector3.Cross(axis, v) * sin + axis * (Vector3.Dot(axis, v) * (1 - cos));
            right = turned(right);
            up = turned(up);
            forward = turned(forward);
        }
    }

    public class Behaviour : Component {
        private bool on;
        public bool enabled {
            get { return on; }
            set { on = value; if (on) Player.Awake.Add(this); else Player.Awake.Remove(this); Player.Send(this, on ? "OnEnable" : "OnDisable"); }
        }
        public bool isActiveAndEnabled => on;
    }

    public class MonoBehaviour : Behaviour { }

    // What the tests do in the place of Unity's loop and keyboard.
    public static class Player {
        public static readonly List<Behaviour> Awake = new List<Behaviour>();
        public static readonly HashSet<KeyCode> Keys = new HashSet<KeyCode>();
        public static void Send(object to, string message) => to.GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic)?.Invoke(to, null);
        public static void Step() => Awake.ToList().ForEach(b => Send(b, "FixedUpdate"));
    }

    public enum KeyCode { None, Space, W }
    public static class Input { public static bool GetKey(KeyCode key) => Player.Keys.Contains(key); }
    public static class Time { public static float fixedDeltaTime => 0.02f; }
    public static class Application { public static string persistentDataPath => Environment.CurrentDirectory; }
    public static class Debug {
        public static void Log(object message, Object context) { }
        public static void LogWarning(object message, Object context) => Console.WriteLine(message);
    }

    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }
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
        public void Move(Vector3 motion) => transform.position += motion;
        public void SimpleMove(Vector3 speed) => Move(speed * Time.fixedDeltaTime);
    }
    public class Rigidbody : Component { public Vector3 position => transform.position; public void MovePosition(Vector3 to) => transform.position = to; }
    public class Rigidbody2D : Component { public Vector2 position => transform.position; public void MovePosition(Vector2 to) => transform.position = to; }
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
        public static RaycastHit[] RaycastAll(Vector3 origin, Vector3 direction, float maxDistance, int layerMask, QueryTriggerInteraction queryTriggerInteraction) =>
            All.OfType<BoxCollider>().Where(box => Enters(box, box.size, origin, direction * maxDistance) > 0).Select(box => new RaycastHit { collider = box }).ToArray();
    }
    public static class Physics2D {
        public static RaycastHit2D[] RaycastAll(Vector2 origin, Vector2 direction, float distance, int layerMask) => Physics.All.OfType<BoxCollider2D>()
            .Select(box => new RaycastHit2D { collider = box, fraction = Physics.Enters(box, new Vector3(box.size.x, box.size.y, 1), origin, direction * distance) })
            .Where(hit => hit.fraction >= 0).ToArray();
    }
    public class Mesh : Object { public Bounds bounds; }
    public class Sprite : Object { public Bounds bounds; }
    public class MeshFilter : Component { public Mesh sharedMesh; }
    public class SkinnedMeshRenderer : Component { public Transform rootBone; public Bounds localBounds; }
    public class SpriteRenderer : Component { public Sprite sprite; }

    public struct AnimatorStateInfo { public int shortNameHash, fullPathHash; public float normalizedTime; }
    public enum AnimatorControllerParameterType { Float = 1, Int = 3, Bool = 4, Trigger = 9 }
    public class AnimatorControllerParameter { public string name; public AnimatorControllerParameterType type; }

    // It has one state, "Look", of half a second.
    public class Animator : Behaviour {
        private AnimatorStateInfo state;
        public AnimatorControllerParameter[] parameters = { };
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

namespace UnityEngine.AI {
    public enum NavMeshPathStatus { PathComplete, PathPartial, PathInvalid }
    public class NavMeshPath { public Vector3[] corners; }

    // It goes straight to its destination.
    public class NavMeshAgent : Behaviour {
        public bool isOnNavMesh = true, isStopped, pathPending;
        public float speed, stoppingDistance;
        public NavMeshPathStatus pathStatus;
        public NavMeshPath path;
        public bool hasPath => path != null;
        public bool SetDestination(Vector3 target) { path = new NavMeshPath { corners = new[] { new Vector3(target.x, 0, target.z) } }; return true; }
        public void ResetPath() => path = null;
        public void Move(Vector3 offset) => transform.position += offset;
        private void FixedUpdate() {
            Vector3 way = hasPath ? path.corners[0] - transform.position : Vector3.zero;
            if (way != Vector3.zero) Move(way * Math.Min(1, speed * Time.fixedDeltaTime / way.magnitude));
        }
    }
}
