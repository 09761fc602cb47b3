// Renders a mail's templates with html/template, as Supabase Auth does. It reads the templates and
// a list of their data as JSON, and prints a list of what each template gives for each.
package main

import (
	"encoding/json"
	"html/template"
	"log"
	"os"
	"strings"
)

func main() {
	var job struct {
		Templates []string
		Cases     []map[string]any
	}
	check(json.Unmarshal([]byte(os.Args[1]), &job))
	results := make([][]string, len(job.Cases))
	for _, source := range job.Templates {
		parsed := template.Must(template.New("").Parse(source))
		for i, data := range job.Cases {
			var text strings.Builder
			check(parsed.Execute(&text, data))
			results[i] = append(results[i], text.String())
		}
	}
	check(json.NewEncoder(os.Stdout).Encode(results))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
