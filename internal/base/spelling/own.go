package spelling

// Users' scenes and code refer to the names that are made here, so no spelling may change between releases.

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Own is a stem that keeps a name apart from all others: its [Stem] if that loses nothing but capitals and punctuation,
// and otherwise what can be read of it in Latin letters, followed by a digest of the whole.
func Own(name, fallback string) string {
	if isWhole(name) {
		return Stem(name, fallback)
	}
	digest := sha256.Sum256([]byte(norm.NFC.String(name)))
	readable := strings.Fields(Stem(romanised(name), fallback))
	const digits = 6
	stem := strings.Join(readable[:min(mostWords-1, len(readable))], " ")
	return fmt.Sprintf("%s %x", strings.TrimSpace(stem[:min(longest-digits-1, len(stem))]), digest[:digits/2])
}

// Among is the stem of one of an export's signals or fields. It is the name's [Own] where the plain [Stem] would leave
// out a letter, or be that of another of the names, since a number would pass to another name as names come and go.
func Among(names []string, name, fallback string) string {
	stem := Stem(name, fallback)
	if isWhole(name) {
		return stem
	}
	dropsLetter := strings.ContainsFunc(norm.NFD.String(name), func(r rune) bool { return r > unicode.MaxASCII && unicode.IsLetter(r) })
	meets := func(other string) bool { return other != name && key(Stem(other, fallback)) == key(stem) }
	if dropsLetter || slices.ContainsFunc(names, meets) {
		return Own(name, fallback)
	}
	return stem
}

func isWhole(name string) bool {
	found := words(name)
	isASCII := !strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII })
	return isASCII && len(found) > 0 && len(found) <= mostWords && len(strings.Join(found, " ")) <= longest
}

// latin spells the small letters of Cyrillic and Greek, and those of Latin that are more than a letter with an accent.
var latin = strings.NewReplacer(strings.Fields(`
	а a б b в v г g д d е e ж zh з z и i к k л l м m н n о o п p р r с s т t у u ф f х kh ц ts ч ch ш sh щ shch
	ы y э e ю yu я ya є ye і i ґ g ђ dj ј j љ lj њ nj ћ c џ dz
	α a β v γ g δ d ε e ζ z η i θ th ι i κ k λ l μ m ν n ξ x ο o π p ρ r σ s ς s τ t υ y φ f χ ch ψ ps ω o
	ß ss æ ae œ oe ø o ł l đ d ð d þ th ı i`)...)

func romanised(name string) string {
	var spelt strings.Builder
	for _, r := range norm.NFD.String(name) {
		if r > unicode.MaxASCII {
			r = unicode.ToLower(r)
		}
		if r != 'ъ' && r != 'ь' { // they have no sound of their own
			spelt.WriteRune(r)
		}
	}
	return latin.Replace(spelt.String())
}
