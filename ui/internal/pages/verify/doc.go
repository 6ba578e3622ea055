// Package verify is the Verify page: the requirements, a verification in the background, and what it found. Start at [Page].
package verify
