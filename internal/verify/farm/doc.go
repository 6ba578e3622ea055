// Package farm shares out the runs of a verification through a JetStream work queue. docs/verification.md has the subjects.
//
// A [Dispatcher] puts each run into the queue as a job, and [Work] plays jobs. Three rules keep the report that of one machine:
//   - JetStream gives a job to another worker when the one that has it falls silent.
//   - The dispatcher keeps a job until it has a result. It takes the first, and queues the job again if the queue has lost it.
//   - A run that a worker cannot play is handed back, and the dispatcher's machine plays it.
package farm
