/* A program goes to the exercise that its name means. Failing that, it is tried on them all, and
 * goes where it does best. Whatever was assumed becomes a note, and whatever could have changed the
 * mark and could not be settled becomes a doubt, which leaves the mark to the teacher.
 */
#include "tools/grade/marking.h"

#include "tools/grade/messages.def"
#include "tools/grade/naming.h"

static Submission *new_submission(const Results *results, const Student *student, const char *path,
                                  uint32_t exercise) {
    Submission *submission =
        grader_new_submission(results->grader, results->list->exercises.items[exercise], path);
    submission->student = student->origin == ORIGIN_OTHER ? NULL : student->name;
    return submission;
}

static Submission *submit(const Results *results, const Student *student, const Handin *file,
                          uint32_t exercise) {
    Submission *submission = new_submission(results, student, file->entry->path, exercise);
    submission->name = file->name;
    submission->source = file->entry->bytes;
    submission->source_size = file->entry->size;
    if (file->entry->kind == ENTRY_UNREADABLE)
        submission_set_aside(submission, file->entry->flaw);
    return submission;
}

static bool is_an_attempt(const Entry *entry) {
    return entry->kind == ENTRY_PROGRAM || entry->kind == ENTRY_UNREADABLE;
}

/* By file */

/* A zip or a .txt counts only for a student who has no .tpp file. */
static Submissions submit_each_file(const Results *results, const Student *student) {
    Submissions plain = {0}, others = {0};
    for (uint32_t i = 0; i < student->files.count; i++) {
        const Handin *file = &student->files.items[i];
        if (file->entry->is_plain)
            LIST_APPEND(results->grader->arena, plain, submit(results, student, file, 0));
        else if (file->entry->kind == ENTRY_PROGRAM)
            LIST_APPEND(results->grader->arena, others, submit(results, student, file, 0));
    }
    return plain.count > 0 ? plain : others;
}

static const char *describe_unread(const Grader *grader, const Handin *file) {
    return grader_say(grader, file->entry->flaw
                                  ? PHRASE(MSG_GRADE_OF_FILE, file->name, file->entry->flaw)
                                  : PHRASE(MSG_GRADE_NOT_A_PROGRAM, file->name));
}

static Submission *row_without_program(const Results *results, const Student *student) {
    const Grader *grader = results->grader;
    const char *why = grader_say(grader, PHRASE(MSG_GRADE_NO_PROGRAM));
    for (uint32_t i = 0; i < student->files.count; i++)
        if (student->files.items[i].entry->flaw)
            why = words_append(grader->arena, why, "; ",
                               describe_unread(grader, &student->files.items[i]));
    Submission *row = new_submission(results, student, student->path, 0);
    submission_set_aside(row, why);
    return row;
}

void marking_by_file(Results *results) {
    Arena *arena = results->grader->arena;
    for (uint32_t i = 0; i < results->class.students.count; i++) {
        const Student *student = results->class.students.items[i];
        Submissions own = submit_each_file(results, student);
        if (own.count == 0)
            LIST_APPEND(arena, own, row_without_program(results, student));
        for (uint32_t k = 0; k < own.count; k++) {
            own.items[k]->siblings = student->origin == ORIGIN_OTHER ? 0 : own.count - 1;
            LIST_APPEND(arena, results->rows, own.items[k]);
        }
    }
    grader_run(results->grader, results->rows);
}

/* By student */

/* One of a student's files. */
typedef struct {
    const Handin *file;
    int named;           /* the exercise, or NO_EXERCISE */
    Submission **trials; /* for each exercise; NULL where it is not tried */
    bool is_placed;
} Candidate;

typedef struct {
    const Results *results;
    Student *student;
    Candidate *candidates; /* one for each file */
} Marker;

static void add_line(const Marker *marker, Names *lines, Phrase phrase) {
    const Grader *grader = marker->results->grader;
    LIST_APPEND(grader->arena, *lines, grader_say(grader, phrase));
}

static void prepare(Marker *marker, Submissions *all) {
    const ExerciseList *list = marker->results->list;
    Student *student = marker->student;
    size_t each_exercise = list->exercises.count * sizeof(Submission *);
    student->answers = arena_alloc(list->arena, each_exercise);
    marker->candidates = arena_alloc(list->arena, student->files.count * sizeof(Candidate));
    for (uint32_t i = 0; i < student->files.count; i++) {
        const Handin *file = &student->files.items[i];
        Candidate *candidate = &marker->candidates[i];
        *candidate = (Candidate){file, naming_in_path(list, file->name),
                                 .trials = arena_alloc(list->arena, each_exercise)};
        for (uint32_t e = 0; is_an_attempt(file->entry) && e < list->exercises.count; e++) {
            if (candidate->named != NO_EXERCISE && candidate->named != (int)e)
                continue;
            candidate->trials[e] = submit(marker->results, student, file, e);
            LIST_APPEND(list->arena, *all, candidate->trials[e]);
        }
    }
}

/* The trial that kept the file from being judged, or NULL. */
static const Submission *find_unjudged(const Marker *marker, const Candidate *candidate) {
    for (uint32_t e = 0; e < marker->results->list->exercises.count; e++)
        if (candidate->trials[e] && candidate->trials[e]->verdict == GRADE_NOT_GRADED)
            return candidate->trials[e];
    return NULL;
}

static bool is_waiting(const Marker *marker, const Candidate *candidate) {
    return is_an_attempt(candidate->file->entry) && !candidate->is_placed &&
           !find_unjudged(marker, candidate);
}

/* Of two answers to one exercise, the better counts. */
static void place(const Marker *marker, Candidate *candidate, int exercise) {
    Submission *trial = candidate->trials[exercise], **answer = &marker->student->answers[exercise];
    Submission *other = *answer;
    candidate->is_placed = true;
    if (!other || trial->score > other->score)
        *answer = trial;
    if (other && other->score != trial->score)
        add_line(marker, &marker->student->notes,
                 PHRASE(MSG_GRADE_NOTE_BETTER, other->name, trial->name, trial->exercise->name,
                        (*answer)->name));
}

static double share_passed(const Submission *trial) {
    return (double)trial->passed / trial->exercise->cases.count;
}

/* To pass a few cases of an exercise that is already answered may well be chance, so that counts
 * for less than any case of one that is not.
 */
static double fitness(const Marker *marker, const Candidate *candidate, uint32_t exercise) {
    double share = share_passed(candidate->trials[exercise]);
    bool is_open = !marker->student->answers[exercise];
    if (share == 1)
        return is_open ? 4 : 3;
    return is_open && share > 0 ? 1 + share : share;
}

/* Where a program with no telling name fits best. A tie goes by the number in its name, or to the
 * only exercise that is still open; otherwise there is no answer.
 */
static int best_fit(const Marker *marker, const Candidate *candidate, double *best) {
    const ExerciseList *list = marker->results->list;
    *best = 0;
    for (uint32_t e = 0; e < list->exercises.count; e++)
        *best = MAX(*best, fitness(marker, candidate, e));
    int hint = naming_hint(list, candidate->file->name), chosen = NO_EXERCISE, ties = 0;
    for (uint32_t e = 0; e < list->exercises.count; e++) {
        if (fitness(marker, candidate, e) < *best || (*best == 0 && marker->student->answers[e]))
            continue;
        if ((int)e == hint)
            return hint;
        chosen = (int)e;
        ties++;
    }
    return ties == 1 ? chosen : NO_EXERCISE;
}

/* The surest goes first, since each that is placed narrows the choice for the others. */
static bool place_surest(const Marker *marker) {
    Candidate *surest = NULL;
    int exercise = NO_EXERCISE;
    double highest = -1;
    for (uint32_t i = 0; i < marker->student->files.count; i++) {
        double best;
        Candidate *candidate = &marker->candidates[i];
        int fit = is_waiting(marker, candidate) ? best_fit(marker, candidate, &best) : NO_EXERCISE;
        if (fit != NO_EXERCISE && best > highest) {
            surest = candidate;
            exercise = fit;
            highest = best;
        }
    }
    if (!surest)
        return false;
    add_line(marker, &marker->student->notes,
             PHRASE(highest > 0 ? MSG_GRADE_NOTE_BY_CASES : MSG_GRADE_NOTE_BY_GUESS,
                    surest->file->name, surest->trials[exercise]->exercise->name));
    place(marker, surest, exercise);
    return true;
}

static void place_all(const Marker *marker) {
    bool has_one_exercise = marker->results->list->exercises.count == 1;
    for (uint32_t i = 0; i < marker->student->files.count; i++) {
        Candidate *candidate = &marker->candidates[i];
        if (is_waiting(marker, candidate) && (has_one_exercise || candidate->named != NO_EXERCISE))
            place(marker, candidate, has_one_exercise ? 0 : candidate->named);
    }
    while (place_surest(marker))
        continue;
}

/* What is left over */

/* Whether an exercise that the file could be for has no answer, or one that scores under `bar`. */
static bool has_room(const Marker *marker, const Candidate *candidate, double bar) {
    for (uint32_t e = 0; e < marker->results->list->exercises.count; e++) {
        const Submission *answer = marker->student->answers[e];
        if ((candidate->named == NO_EXERCISE || candidate->named == (int)e) &&
            (!answer || answer->score < bar))
            return true;
    }
    return false;
}

static void account_for_program(const Marker *marker, const Candidate *candidate) {
    Student *student = marker->student;
    const char *name = candidate->file->name;
    const Submission *unjudged = find_unjudged(marker, candidate);
    if (unjudged) {
        add_line(marker,
                 has_room(marker, candidate, FULL_SCORE) ? &student->doubts : &student->notes,
                 PHRASE(MSG_GRADE_OF_FILE, name, unjudged->why));
        return;
    }
    bool would_raise = false;
    for (uint32_t e = 0; e < marker->results->list->exercises.count; e++)
        would_raise |=
            candidate->trials[e]->passed > 0 &&
            (!student->answers[e] || student->answers[e]->score < candidate->trials[e]->score);
    add_line(marker, would_raise ? &student->doubts : &student->notes,
             PHRASE(would_raise ? MSG_GRADE_DOUBT_TIE : MSG_GRADE_NOTE_STRAY, name));
    LIST_APPEND(marker->results->grader->arena, student->strays, candidate->trials[0]);
}

static void account_for_the_rest(const Marker *marker) {
    enum { OTHERS_NAMED = 3 };
    Student *student = marker->student;
    bool has_attempt = false;
    for (uint32_t i = 0; i < student->files.count; i++)
        has_attempt |= is_an_attempt(student->files.items[i].entry);
    if (!has_attempt)
        add_line(marker, &student->doubts, PHRASE(MSG_GRADE_DOUBT_NO_PROGRAM));
    for (uint32_t i = 0, others = 0; i < student->files.count; i++) {
        const Candidate *candidate = &marker->candidates[i];
        const Entry *entry = candidate->file->entry;
        Phrase unread = PHRASE(MSG_GRADE_NOT_A_PROGRAM, candidate->file->name);
        if (is_an_attempt(entry) && !candidate->is_placed)
            account_for_program(marker, candidate);
        else if (is_an_attempt(entry) || !has_room(marker, candidate, 0))
            continue;
        else if (entry->kind == ENTRY_QUOTING || candidate->named != NO_EXERCISE)
            add_line(marker, &student->doubts, unread);
        else if (others++ < OTHERS_NAMED)
            add_line(marker, has_attempt ? &student->notes : &student->doubts, unread);
    }
}

static double weighted_score(const ExerciseList *list, const Student *student) {
    double sum = 0, weights = 0;
    for (uint32_t e = 0; e < list->exercises.count; e++) {
        double weight = list->is_one_exercise ? 1 : list->exercises.items[e]->weight;
        sum += student->answers[e] ? weight * student->answers[e]->score : 0;
        weights += weight;
    }
    return sum / weights;
}

static Submission *row_of(const Results *results, const Student *student) {
    Arena *arena = results->grader->arena;
    bool has_score = student->doubts.count == 0;
    Submission *row = new_submission(results, student, student->path, 0);
    if (has_score)
        *row = *student->answers[0];
    else
        row->verdict = GRADE_NOT_GRADED;
    row->why = words_append(arena, row->why, "; ",
                            words_join(arena, has_score ? student->notes : student->doubts, "; "));
    return row;
}

void marking_by_student(Results *results) {
    Arena *arena = results->grader->arena;
    uint32_t count = results->class.students.count;
    g_autofree Marker *markers = g_new(Marker, count);
    Submissions all = {0};
    for (uint32_t i = 0; i < count; i++) {
        markers[i] = (Marker){results, .student = results->class.students.items[i]};
        prepare(&markers[i], &all);
    }
    grader_run(results->grader, all);
    for (uint32_t i = 0; i < count; i++) {
        Student *student = markers[i].student;
        place_all(&markers[i]);
        account_for_the_rest(&markers[i]);
        student->score = weighted_score(results->list, student);
        if (results->list->is_one_exercise)
            LIST_APPEND(arena, results->rows, row_of(results, student));
    }
    /* VPL adds a report of its own to the zip. */
    for (uint32_t i = 0; i < results->class.unowned.count; i++)
        if (!g_str_has_suffix(results->class.unowned.items[i], "/Report.txt"))
            LIST_APPEND(arena, results->warnings,
                        grader_say(results->grader, PHRASE(MSG_GRADE_WARN_UNOWNED,
                                                           results->class.unowned.items[i])));
}
