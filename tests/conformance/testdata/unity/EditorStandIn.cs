// The part of UnityEditor that the package uses. It prints what would be drawn, and answers controls as Designer says.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEngine {
    public struct Color { public Color(float r, float g, float b) { } }
    public struct Rect {
        public float x, y, width, height;
        public float xMax => x + width;
        public Rect(float x, float y, float width, float height) { this.x = x; this.y = y; this.width = width; this.height = height; }
    }
    public class GUIContent {
        public static readonly GUIContent none = new GUIContent("");
        public string text;
        public GUIContent(string text) { this.text = text; }
        public GUIContent(string text, string tooltip) : this(text) { }
    }
    public class GUIStyle { }
    public class GUILayoutOption { }
    public static class GUILayout { public static GUILayoutOption Width(float width) => null; }
    public enum FocusType { Keyboard = 1 }
    public enum EventType { Layout = 8 }
    public class Event { public static Event current => new Event(); public EventType type => EventType.Layout; }
}

namespace UnityEditor {
    // What the tests do in the place of a designer and of Unity's editor.
    public static class Designer {
        internal const BindingFlags Any = BindingFlags.Instance | BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;
        /// <summary>By the label of a control: what is put into it, once.</summary>
        public static readonly Dictionary<string, object> Answers = new Dictionary<string, object>();
        internal static readonly Dictionary<string, Object> Assets = new Dictionary<string, Object>();
        private static Type[] Types => Assembly.Load("Understudy.Editor").GetTypes();

        internal static T Answer<T>(string label, T value) {
            if (!Answers.ContainsKey(label) || !(Answers[label] is T)) return value;
            value = (T)Answers[label];
            Answers.Remove(label);
            return value;
        }

        // The object of an earlier import is destroyed.
        public static Object Import(string path) {
            Type importer = Types.Single(type => path.EndsWith("." + type.GetCustomAttribute<AssetImporters.ScriptedImporterAttribute>()?.extension));
            if (Assets.ContainsKey(path)) Object.Destroy(Assets[path]);
            ((AssetImporters.ScriptedImporter)Activator.CreateInstance(importer)).OnImportAsset(new AssetImporters.AssetImportContext { assetPath = path });
            Types.Single(type => type.IsSubclassOf(typeof(AssetPostprocessor))).GetMethod("OnPostprocessAllAssets", Any)
                .Invoke(null, new object[] { new[] { path }, new string[0], new string[0], new string[0] });
            return Assets[path];
        }

        public static void Inspect(Object target) {
            var editor = (Editor)Activator.CreateInstance(Types.Single(type => type.GetCustomAttribute<CustomEditor>()?.Inspects(target) ?? false));
            editor.serializedObject = new SerializedObject { targetObject = target };
            editor.OnInspectorGUI();
        }

        public static void OpenList(Object target, string path) {
            SerializedProperty property = new SerializedObject { targetObject = target }.FindProperty(path);
            PropertyAttribute mark = property.field.GetCustomAttributes<PropertyAttribute>().Single(each => DrawerOf(each) != null);
            var drawer = (PropertyDrawer)Activator.CreateInstance(DrawerOf(mark));
            drawer.attribute = mark;
            drawer.OnGUI(new Rect(0, 0, 300, 18), property, GUIContent.none);
        }

        private static Type DrawerOf(Attribute mark) => Types.SingleOrDefault(type => type.GetCustomAttribute<CustomPropertyDrawer>()?.drawn == mark.GetType());

        public static void Select(Component part) => Types.SelectMany(type => type.GetMethods(Any)).Single(method => method.IsDefined(typeof(DrawGizmo)))
            .Invoke(null, new object[] { part, GizmoType.Selected });

        public static string LinkFile() =>
            ((Build.IUnityLinkerProcessor)Activator.CreateInstance(Types.Single(typeof(Build.IUnityLinkerProcessor).IsAssignableFrom))).GenerateAdditionalLinkXmlFile(null, null);
    }

    public static class AssetDatabase {
        public static string AssetPathToGUID(string path) => path.GetHashCode().ToString("x");
        public static T LoadAssetAtPath<T>(string assetPath) where T : Object => Designer.Assets[assetPath] as T;
    }
    public class AssetPostprocessor { }
    public static class EditorApplication { public static bool isPlaying { get; set; } public static double timeSinceStartup => 0; }
    public static class EditorUtility { public static bool IsPersistent(Object target) => false; }
    public static class EditorGUIUtility { public static float labelWidth => 120; }
    public static class EditorStyles { public static GUIStyle boldLabel => null; public static GUIStyle wordWrappedLabel => null; }

    public sealed class CanEditMultipleObjects : Attribute { }
    public sealed class CustomEditor : Attribute {
        internal Func<object, bool> Inspects;
        public CustomEditor(Type inspectedType) : this(inspectedType, false) { }
        public CustomEditor(Type inspectedType, bool editorForChildClasses) {
            Inspects = target => editorForChildClasses ? inspectedType.IsInstanceOfType(target) : target.GetType() == inspectedType;
        }
    }
    public class Editor : ScriptableObject {
        public SerializedObject serializedObject { get; internal set; }
        public Object target => serializedObject.targetObject;
        public virtual void OnInspectorGUI() { }
        public virtual bool RequiresConstantRepaint() => false;
        protected internal static void DrawPropertiesExcluding(SerializedObject obj, params string[] propertyToExclude) { }
    }
    public sealed class CustomPropertyDrawer : Attribute { internal Type drawn; public CustomPropertyDrawer(Type type) { drawn = type; } }
    public abstract class PropertyDrawer {
        public PropertyAttribute attribute { get; internal set; }
        public virtual void OnGUI(Rect position, SerializedProperty property, GUIContent label) { }
    }

    // Changes are made at once.
    public class SerializedObject {
        public Object targetObject { get; internal set; }
        public bool isEditingMultipleObjects => false;
        public void Update() { }
        public bool ApplyModifiedProperties() => false;
        public SerializedProperty FindProperty(string propertyPath) => propertyPath.Replace("Array.data[", "").Split('.').Aggregate(
            new SerializedProperty { serializedObject = this, get = () => targetObject },
            (outer, name) => name.EndsWith("]") ? outer.GetArrayElementAtIndex(int.Parse(name.TrimEnd(']'))) : outer.FindPropertyRelative(name));
    }
    public class SerializedProperty {
        internal FieldInfo field;
        internal Func<object> get;
        internal Action<object> set;
        private IList Items => (IList)get();
        public SerializedObject serializedObject { get; internal set; }
        public string propertyPath { get; private set; } = "";
        public string stringValue { get { return (string)get(); } set { set(value); } }
        public double doubleValue { get { return (double)get(); } set { set(value); } }
        public Object objectReferenceValue { get { return (Object)get(); } set { set(value); } }
        public int arraySize {
            get { return Items.Count; }
            set { while (Items.Count < value) Items.Add(Activator.CreateInstance(Items.GetType().GetGenericArguments()[0])); }
        }
        public SerializedProperty Copy() => this;
        public void DeleteArrayElementAtIndex(int index) => Items.RemoveAt(index);
        public SerializedProperty GetArrayElementAtIndex(int index) => Part("Array.data[" + index + "]", field, () => Items[index], value => Items[index] = value);
        public SerializedProperty FindPropertyRelative(string relativePropertyPath) {
            FieldInfo inner = get().GetType().GetField(relativePropertyPath, Designer.Any);
            bool isStored = inner.IsPublic || inner.IsDefined(typeof(SerializeField));
            return isStored ? Part(inner.Name, inner, () => inner.GetValue(get()), value => inner.SetValue(get(), value)) : null;
        }
        private SerializedProperty Part(string name, FieldInfo of, Func<object> read, Action<object> write) => new SerializedProperty {
            serializedObject = serializedObject, propertyPath = (propertyPath + "." + name).TrimStart('.'), field = of, get = read, set = write,
        };
    }

    public enum MessageType { Warning = 2, Error }
    public static class EditorGUI {
        public static bool PropertyField(Rect position, SerializedProperty property, GUIContent label) => false;
        public static bool DropdownButton(Rect position, GUIContent content, FocusType focusType) => true;
    }
    public static class EditorGUILayout {
        private static string row; // the label of the last toggle
        public static void Space() { }
        public static Rect BeginHorizontal(params GUILayoutOption[] options) => new Rect();
        public static void EndHorizontal() { }
        public static void HelpBox(string message, MessageType type) => Console.WriteLine(type + ": " + message);
        public static void LabelField(string label, GUIStyle style, params GUILayoutOption[] options) { }
        public static void LabelField(string label, string label2, params GUILayoutOption[] options) => Console.WriteLine(label + ": " + label2);
        public static void LabelField(string label, string label2, GUIStyle style, params GUILayoutOption[] options) => LabelField(label, label2);
        public static bool PropertyField(SerializedProperty property, params GUILayoutOption[] options) => property.propertyPath == "";
        public static bool ToggleLeft(GUIContent label, bool value, params GUILayoutOption[] options) => Designer.Answer(row = label.text, value);
        public static double DoubleField(double value, params GUILayoutOption[] options) => Designer.Answer(row, value);
        public static Object ObjectField(string label, Object obj, Type objType, bool allowSceneObjects, params GUILayoutOption[] options) => Designer.Answer(label, obj);
    }
    public sealed class GenericMenu {
        public delegate void MenuFunction();
        private readonly List<string> items = new List<string>();
        private MenuFunction chosen;
        public int GetItemCount() => items.Count;
        public void AddDisabledItem(GUIContent content) => items.Add("(" + content.text + ")");
        public void AddItem(GUIContent content, bool on, MenuFunction func) {
            items.Add(content.text.Replace('\u00a0', ' '));
            chosen = Designer.Answer(items.Last(), false) ? func : chosen;
        }
        public void DropDown(Rect position) { Console.WriteLine("List: " + string.Join(", ", items)); chosen?.Invoke(); }
    }

    public enum GizmoType { Selected = 4 }
    public sealed class DrawGizmo : Attribute { public DrawGizmo(GizmoType gizmo) { } }
    public static class Handles {
        private static string Text(Vector3 v) => $"({Math.Round(v.x, 1) + 0} {Math.Round(v.y, 1) + 0} {Math.Round(v.z, 1) + 0})";
        public static Color color { get; set; }
        public static void DrawWireDisc(Vector3 center, Vector3 normal, float radius) => Console.Write($"Ring of {radius} about {Text(normal)}");
        public static void DrawWireArc(Vector3 center, Vector3 normal, Vector3 from, float angle, float radius) => Console.Write($"Fan of {radius}, {angle} from {Text(from)}");
        public static void DrawLine(Vector3 p1, Vector3 p2) { }
        public static void Label(Vector3 position, string text) => Console.WriteLine($": {text} at {Text(position)}");
    }
}

namespace UnityEditor.AssetImporters {
    public sealed class ScriptedImporterAttribute : Attribute {
        internal string extension;
        public ScriptedImporterAttribute(int version, string ext) { extension = ext; }
    }
    public abstract class ScriptedImporter : Object { public abstract void OnImportAsset(AssetImportContext ctx); }
    public class AssetImportContext {
        public string assetPath { get; internal set; }
        public void LogImportError(string msg, Object obj = null) => Console.WriteLine("Import error: " + msg);
        public void AddObjectToAsset(string identifier, Object obj) { }
        public void SetMainObject(Object obj) => Designer.Assets[assetPath] = obj;
    }
}

namespace UnityEditor.Animations {
    public class AnimatorState : Object { }
    public struct ChildAnimatorState { public AnimatorState state; }
    public struct ChildAnimatorStateMachine { public AnimatorStateMachine stateMachine; }
    public class AnimatorStateMachine : Object { public ChildAnimatorState[] states = { }; public ChildAnimatorStateMachine[] stateMachines = { }; }
    public class AnimatorControllerLayer { public AnimatorStateMachine stateMachine = new AnimatorStateMachine(); }
    public class AnimatorController : RuntimeAnimatorController {
        public AnimatorControllerLayer[] layers = { new AnimatorControllerLayer() };
        public AnimatorControllerParameter[] parameters = { };
    }
}

namespace UnityEditor.Build {
    public interface IOrderedCallback { int callbackOrder { get; } }
    public interface IUnityLinkerProcessor : IOrderedCallback {
        string GenerateAdditionalLinkXmlFile(Reporting.BuildReport report, UnityLinker.UnityLinkerBuildPipelineData data);
    }
}
namespace UnityEditor.Build.Reporting { public class BuildReport { } }
namespace UnityEditor.UnityLinker { public class UnityLinkerBuildPipelineData { } }
namespace UnityEditor.PackageManager {
    public class PackageInfo {
        public string resolvedPath => "Packages/org.understudy.agents";
        public static PackageInfo FindForAssembly(Assembly assembly) => new PackageInfo();
    }
}
