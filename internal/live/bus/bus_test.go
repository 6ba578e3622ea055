package bus

import (
	"bytes"
	"io/fs"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/stretchr/testify/require"
)

func TestAnyNameIsOneTokenAndReadsBack(t *testing.T) {
	for _, name := range []string{"", "blue", "a.b", "*", ">", "a b\r\nPUB x", "%", "%2E", "łódź", "\xff"} {
		token := Token(name)
		if back, valid := Name(token); back != name || !valid || token == "" || strings.ContainsAny(token, ".*> \r\n") {
			t.Errorf("%q is %q, which reads as %q", name, token, back)
		}
	}
	if _, valid := Name("%62lue"); valid {
		t.Error("blue has a second spelling")
	}
}

func TestTheServerTakesNoNameForAWildcardOrACommand(t *testing.T) {
	hub, err := Listen(Listening{Address: "127.0.0.1:0"})
	require.NoError(t, err)
	defer hub.Close()
	link, err := Dial(Dialling{URL: hub.URL()})
	require.NoError(t, err)
	defer link.Close()
	subjectOf := func(name string) string { return WorldCalled(name).Subject("told", Token(name)) }
	names, heard := []string{"", "a", "a.b", "a.*", "*", ">", "a b", "a\r\nb", `"<\>'`, "%2A"}, map[string]*nats.Subscription{}
	for _, name := range names {
		heard[name], err = link.SubscribeSync(subjectOf(name))
		require.NoError(t, err)
	}
	for _, name := range names {
		require.NoError(t, link.Publish(subjectOf(name), []byte(name)))
	}
	require.NoError(t, link.Flush())
	for name, subscription := range heard {
		count, _, err := subscription.Pending()
		require.NoError(t, err)
		require.Equal(t, 1, count, "%q", name)
		message, err := subscription.NextMsg(time.Second)
		require.NoError(t, err)
		require.Equal(t, name, string(message.Data))
	}
}

func TestOnlyLoopbackNeedsNoKey(t *testing.T) {
	for address, open := range map[string]bool{"127.0.0.1:1": true, "localhost:1": true, "[::1]:1": true, ":1": false,
		"0.0.0.0:1": false, "[::]:1": false, "example.com:1": false} {
		_, _, without := Listening{}.split(address)
		if _, _, with := (Listening{Key: Key("k")}).split(address); (without == nil) != open || with != nil {
			t.Errorf("%s: %v without a key, and %v with one", address, without, with)
		}
	}
}

func TestAParcelOfSeveralPiecesArrivesWhole(t *testing.T) {
	hub, err := Listen(Listening{Address: "127.0.0.1:0"})
	if err != nil {
		t.Fatal(err)
	}
	defer hub.Close()
	link, err := Dial(Dialling{URL: hub.URL()})
	if err != nil {
		t.Fatal(err)
	}
	defer link.Close()
	model := make([]byte, MostBytes+1)
	_, _ = rand.NewChaCha8([32]byte{}).Read(model)
	sent, err := Pack(fstest.MapFS{"models/car.glb": {Data: model}})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := link.Subscribe("parcel", sent.Answer); err != nil {
		t.Fatal(err)
	}
	got, err := link.Fetch(t.Context(), "parcel")
	if err != nil {
		t.Fatal(err)
	}
	files, err := got.Files()
	if err != nil {
		t.Fatal(err)
	}
	if back, err := fs.ReadFile(files, "models/car.glb"); !bytes.Equal(back, model) || got.Edition != sent.Edition {
		t.Errorf("%d bytes arrive: %v", len(back), err)
	}
}
