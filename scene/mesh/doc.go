// Package mesh reads the shape and the colours of a 3D model from a glTF, GLB or OBJ file.
// It reads no file outside the model's own folder.
//
// [Load] gives a [Model].
package mesh
