// This program writes an SDK with the code generators that `pulumi package add` calls through a language host.
// Usage: generate SCHEMA LANGUAGE FOLDER
package main

import (
	"encoding/json"
	"log"
	"os"
	"path/filepath"

	"github.com/pulumi/pulumi-java/pkg/codegen/java"
	golang "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

const tool = "generate"

var generators = map[string]func(*schema.Package) (map[string][]byte, error){
	"go": func(pkg *schema.Package) (map[string][]byte, error) {
		return golang.GeneratePackage(tool, pkg, nil)
	},
	"java": func(pkg *schema.Package) (map[string][]byte, error) {
		const local, legacyBuildFiles = true, false
		return java.GeneratePackage(tool, pkg, nil, nil, local, legacyBuildFiles)
	},
	"python": func(pkg *schema.Package) (map[string][]byte, error) {
		return python.GeneratePackage(tool, pkg, nil, nil)
	},
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	schemaFile, language, folder := os.Args[1], os.Args[2], os.Args[3]
	text, err := os.ReadFile(schemaFile)
	check(err)
	var spec schema.PackageSpec
	check(json.Unmarshal(text, &spec))
	pkg, diagnostics, err := schema.BindSpec(spec, nil, schema.ValidationOptions{})
	check(err)
	if len(diagnostics) > 0 {
		log.Fatal(diagnostics)
	}
	// With this setting, which `pulumi package add` always makes, an SDK comes with its go.mod or its version.
	pkg.SupportPack = true
	files, err := generators[language](pkg)
	check(err)
	for name, content := range files {
		path := filepath.Join(folder, name)
		check(os.MkdirAll(filepath.Dir(path), 0o755))
		check(os.WriteFile(path, content, 0o644))
	}
}
